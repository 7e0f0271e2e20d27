#include "document/insights/pack-analysis.h"

struct _PackAnalysis {
  Inquiry parent;
  guint state;       /* of the document, when asked */
  GArray *levels;    /* of LevelStats; empty until asked */
  GArray *originals; /* of guint; NULL until found */
  PackStats pack;
  gboolean pack_is_stale;
};

G_DEFINE_FINAL_TYPE(PackAnalysis, pack_analysis, TYPE_INQUIRY)

typedef struct {
  SkbPack *pack;
  GArray *known; /* of LevelStats, from an earlier asking */
} Question;

typedef struct {
  guint index;
  LevelStats stats;
} Reply;

/* A level that cannot be won needs nothing. */
static gboolean
is_settled_about(const LevelStats *stats, SkbMechanic mechanic)
{
  return stats->verdict == SKB_VERDICT_UNSOLVABLE || stats->needs[mechanic] != SKB_ANSWER_UNKNOWN;
}

static gboolean
is_settled(const LevelStats *stats)
{
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (!is_settled_about(stats, mechanic))
      return FALSE;
  return stats->verdict == SKB_VERDICT_UNSOLVABLE || stats->fewest;
}

static guint
count_boxes(const SkbLevel *level)
{
  g_autoptr(GArray) parts = skb_level_list_parts(level);
  guint count = 0;

  for (guint i = 0; i < parts->len; i++)
    count += g_array_index(parts, SkbPart, i).kind == SKB_PART_KIND_BOX;
  return count;
}

/* Adds to @stats, and so never loses a proof to a search that had less time. */
static void
study(InquiryTask *task, const SkbLevel *level, LevelStats *stats)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, task->solver);
  SkbVerdict verdict = skb_analysis_find_verdict(analysis, task->cancellable);

  stats->n_boxes = count_boxes(level);
  if (verdict == SKB_VERDICT_UNSOLVABLE)
    stats->verdict = verdict;
  if (verdict != SKB_VERDICT_SOLVED)
    return;

  if (!stats->fewest) {
    g_autofree char *moves = NULL;
    guint n_pushes;

    stats->fewest = skb_analysis_find_fewest(analysis, &n_pushes, &moves, task->cancellable) ==
                    SKB_VERDICT_SOLVED;
    if (stats->verdict != SKB_VERDICT_SOLVED || n_pushes < stats->score.n_pushes)
      stats->score = (Score){strlen(moves), n_pushes};
  }
  stats->verdict = verdict;
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (stats->needs[mechanic] == SKB_ANSWER_UNKNOWN)
      stats->needs[mechanic] = skb_analysis_check_need(analysis, mechanic, NULL, task->cancellable);
}

static void
take_reply(gpointer inquiry, gpointer answer)
{
  PackAnalysis *self = inquiry;
  const Reply *reply = answer;

  g_array_index(self->levels, LevelStats, reply->index) = reply->stats;
  self->pack_is_stale = TRUE;
}

static gboolean
ask(InquiryTask *task, guint index, gboolean is_last_try, gpointer data)
{
  const Question *question = task->question;
  LevelStats *stats = &g_array_index(question->known, LevelStats, index);

  if (is_settled(stats))
    return TRUE;
  study(task, skb_pack_get_level(question->pack, index), stats);
  stats->is_in = TRUE;

  Reply reply = {index, *stats};
  inquiry_task_post_copy(task, take_reply, &reply);
  return is_settled(stats);
}

static void
take_originals(gpointer inquiry, gpointer originals)
{
  PackAnalysis *self = inquiry;

  g_clear_pointer(&self->originals, g_array_unref);
  self->originals = g_array_ref(originals);
  self->pack_is_stale = TRUE;
}

static void
work(InquiryTask *task)
{
  const Question *question = task->question;
  GArray *originals = skb_pack_find_duplicates(question->pack, task->cancellable);

  if (originals != NULL)
    inquiry_task_post(task, take_originals, originals, (GDestroyNotify)g_array_unref);
  inquiry_task_ask_each(task, question->known->len, ask, NULL);
}

static gpointer
prepare(Inquiry *inquiry)
{
  PackAnalysis *self = APP_PACK_ANALYSIS(inquiry);
  g_autoptr(SkbPack) pack = document_dup_pack(inquiry_get_document(inquiry));
  Question *question = g_new(Question, 1);

  self->state = document_get_state(inquiry_get_document(inquiry));
  g_array_set_size(self->levels, skb_pack_get_n_levels(pack));
  *question = (Question){skb_pack_copy(pack), g_array_copy(self->levels)};
  return question;
}

static void
question_free(gpointer data)
{
  g_autofree Question *question = data;

  skb_pack_unref(question->pack);
  g_array_unref(question->known);
}

static void
forget(Inquiry *inquiry)
{
  PackAnalysis *self = APP_PACK_ANALYSIS(inquiry);

  g_array_set_size(self->levels, 0);
  g_clear_pointer(&self->originals, g_array_unref);
  self->pack_is_stale = TRUE;
}

static gboolean
is_stale(Inquiry *inquiry)
{
  return APP_PACK_ANALYSIS(inquiry)->state != document_get_state(inquiry_get_document(inquiry));
}

static void
pack_analysis_finalize(GObject *object)
{
  g_array_unref(APP_PACK_ANALYSIS(object)->levels);
  G_OBJECT_CLASS(pack_analysis_parent_class)->finalize(object);
}

static void
pack_analysis_class_init(PackAnalysisClass *klass)
{
  InquiryClass *inquiry_class = APP_INQUIRY_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = pack_analysis_finalize;
  inquiry_class->forget = forget;
  inquiry_class->is_stale = is_stale;
  inquiry_class->prepare = prepare;
  inquiry_class->free_question = question_free;
  inquiry_class->work = work;
}

static void
pack_analysis_init(PackAnalysis *self)
{
  self->levels = g_array_new(FALSE, TRUE, sizeof(LevelStats));
  self->pack_is_stale = TRUE;
}

PackAnalysis *
pack_analysis_new(Document *document)
{
  return inquiry_new(TYPE_PACK_ANALYSIS, document);
}

const LevelStats *
pack_analysis_get_level_stats(PackAnalysis *self, guint index)
{
  static const LevelStats none;

  return index < self->levels->len ? &g_array_index(self->levels, LevelStats, index) : &none;
}

static void
find_first_need(PackAnalysis *self, SkbMechanic mechanic)
{
  self->pack.first_needed[mechanic] = G_MAXUINT;
  self->pack.first_proved[mechanic] = TRUE;
  for (guint i = 0; i < self->levels->len; i++) {
    const LevelStats *stats = pack_analysis_get_level_stats(self, i);

    if (stats->needs[mechanic] == SKB_ANSWER_YES) {
      self->pack.first_needed[mechanic] = i;
      return;
    }
    self->pack.first_proved[mechanic] &= is_settled_about(stats, mechanic);
  }
}

const PackStats *
pack_analysis_get_pack_stats(PackAnalysis *self)
{
  if (!self->pack_is_stale)
    return &self->pack;

  self->pack = (PackStats){0};
  for (guint i = 0; i < self->levels->len; i++) {
    const LevelStats *stats = pack_analysis_get_level_stats(self, i);

    self->pack.n_in += stats->is_in;
    self->pack.n_duplicates += pack_analysis_get_original(self, i) != i;
    self->pack.most.n_moves = MAX(self->pack.most.n_moves, stats->score.n_moves);
    self->pack.most.n_pushes = MAX(self->pack.most.n_pushes, stats->score.n_pushes);
  }
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    find_first_need(self, mechanic);
  self->pack_is_stale = FALSE;
  return &self->pack;
}

guint
pack_analysis_get_original(PackAnalysis *self, guint index)
{
  if (self->originals == NULL || index >= self->originals->len)
    return index;
  return g_array_index(self->originals, guint, index);
}
