#include "document/insights/survey.h"

struct _Survey {
  Inquiry parent;
  guint state;       /* of the document, when asked */
  GArray *levels;    /* of LevelFacts; empty until asked */
  GArray *originals; /* of guint; NULL until found */
  PackFacts pack;
  gboolean pack_is_stale;
};

G_DEFINE_FINAL_TYPE(Survey, survey, TYPE_INQUIRY)

typedef struct {
  SkbPack *pack;
  GArray *known; /* of LevelFacts, from an earlier asking */
} Question;

typedef struct {
  guint index;
  LevelFacts facts;
} Reply;

/* A level that cannot be won needs nothing. */
static gboolean
is_settled_about(const LevelFacts *facts, SkbMechanic mechanic)
{
  return facts->verdict == SKB_VERDICT_UNSOLVABLE || facts->needs[mechanic] != SKB_ANSWER_UNKNOWN;
}

static gboolean
is_settled(const LevelFacts *facts)
{
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (!is_settled_about(facts, mechanic))
      return FALSE;
  return facts->verdict == SKB_VERDICT_UNSOLVABLE || facts->fewest;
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

/* Adds to @facts, and so never loses a proof to a search that had less time. */
static void
study(Errand *errand, const SkbLevel *level, LevelFacts *facts)
{
  g_autoptr(SkbAnalysis) analysis = skb_analysis_new(level, errand->solver);
  SkbVerdict verdict = skb_analysis_find_verdict(analysis, errand->cancellable);

  facts->n_boxes = count_boxes(level);
  if (verdict == SKB_VERDICT_UNSOLVABLE)
    facts->verdict = verdict;
  if (verdict != SKB_VERDICT_SOLVED)
    return;

  if (!facts->fewest) {
    g_autofree char *moves = NULL;
    guint n_pushes;

    facts->fewest = skb_analysis_find_fewest(analysis, &n_pushes, &moves, errand->cancellable) ==
                    SKB_VERDICT_SOLVED;
    if (facts->verdict != SKB_VERDICT_SOLVED || n_pushes < facts->score.n_pushes)
      facts->score = (Score){strlen(moves), n_pushes};
  }
  facts->verdict = verdict;
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    if (facts->needs[mechanic] == SKB_ANSWER_UNKNOWN)
      facts->needs[mechanic] =
          skb_analysis_check_need(analysis, mechanic, NULL, errand->cancellable);
}

static void
take_reply(gpointer inquiry, gpointer answer)
{
  Survey *self = inquiry;
  const Reply *reply = answer;

  g_array_index(self->levels, LevelFacts, reply->index) = reply->facts;
  self->pack_is_stale = TRUE;
}

static gboolean
ask(Errand *errand, guint index, gboolean is_last_try, gpointer data)
{
  const Question *question = errand->question;
  LevelFacts *facts = &g_array_index(question->known, LevelFacts, index);

  if (is_settled(facts))
    return TRUE;
  study(errand, skb_pack_get_level(question->pack, index), facts);
  facts->is_in = TRUE;

  Reply reply = {index, *facts};
  errand_post_copy(errand, take_reply, &reply);
  return is_settled(facts);
}

static void
take_originals(gpointer inquiry, gpointer originals)
{
  Survey *self = inquiry;

  g_clear_pointer(&self->originals, g_array_unref);
  self->originals = g_array_ref(originals);
  self->pack_is_stale = TRUE;
}

static void
work(Errand *errand)
{
  const Question *question = errand->question;
  GArray *originals = skb_pack_find_duplicates(question->pack, errand->cancellable);

  if (originals != NULL)
    errand_post(errand, take_originals, originals, (GDestroyNotify)g_array_unref);
  errand_ask_each(errand, question->known->len, ask, NULL);
}

static gpointer
prepare(Inquiry *inquiry)
{
  Survey *self = APP_SURVEY(inquiry);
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
  Survey *self = APP_SURVEY(inquiry);

  g_array_set_size(self->levels, 0);
  g_clear_pointer(&self->originals, g_array_unref);
  self->pack_is_stale = TRUE;
}

static gboolean
is_stale(Inquiry *inquiry)
{
  return APP_SURVEY(inquiry)->state != document_get_state(inquiry_get_document(inquiry));
}

static void
survey_finalize(GObject *object)
{
  g_array_unref(APP_SURVEY(object)->levels);
  G_OBJECT_CLASS(survey_parent_class)->finalize(object);
}

static void
survey_class_init(SurveyClass *klass)
{
  InquiryClass *inquiry_class = APP_INQUIRY_CLASS(klass);

  G_OBJECT_CLASS(klass)->finalize = survey_finalize;
  inquiry_class->forget = forget;
  inquiry_class->is_stale = is_stale;
  inquiry_class->prepare = prepare;
  inquiry_class->free_question = question_free;
  inquiry_class->work = work;
}

static void
survey_init(Survey *self)
{
  self->levels = g_array_new(FALSE, TRUE, sizeof(LevelFacts));
  self->pack_is_stale = TRUE;
}

Survey *
survey_new(Document *document)
{
  return inquiry_new(TYPE_SURVEY, document);
}

const LevelFacts *
survey_get_level_facts(Survey *self, guint index)
{
  static const LevelFacts none;

  return index < self->levels->len ? &g_array_index(self->levels, LevelFacts, index) : &none;
}

static void
find_first_need(Survey *self, SkbMechanic mechanic)
{
  self->pack.first_needed[mechanic] = G_MAXUINT;
  self->pack.first_proved[mechanic] = TRUE;
  for (guint i = 0; i < self->levels->len; i++) {
    const LevelFacts *facts = survey_get_level_facts(self, i);

    if (facts->needs[mechanic] == SKB_ANSWER_YES) {
      self->pack.first_needed[mechanic] = i;
      return;
    }
    self->pack.first_proved[mechanic] &= is_settled_about(facts, mechanic);
  }
}

const PackFacts *
survey_get_pack_facts(Survey *self)
{
  if (!self->pack_is_stale)
    return &self->pack;

  self->pack = (PackFacts){0};
  for (guint i = 0; i < self->levels->len; i++) {
    const LevelFacts *facts = survey_get_level_facts(self, i);

    self->pack.n_in += facts->is_in;
    self->pack.n_duplicates += survey_get_original(self, i) != i;
    self->pack.most.n_moves = MAX(self->pack.most.n_moves, facts->score.n_moves);
    self->pack.most.n_pushes = MAX(self->pack.most.n_pushes, facts->score.n_pushes);
  }
  for (SkbMechanic mechanic = 0; mechanic < SKB_N_MECHANICS; mechanic++)
    find_first_need(self, mechanic);
  self->pack_is_stale = FALSE;
  return &self->pack;
}

guint
survey_get_original(Survey *self, guint index)
{
  if (self->originals == NULL || index >= self->originals->len)
    return index;
  return g_array_index(self->originals, guint, index);
}
