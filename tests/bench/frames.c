#include "frames.h"

#include "editor/files/opener.h"

#include <math.h>
#include <time.h>

#define N_FRAMES 60

/* Longer than the frame clock's period, so that a frame waits for its turn only after another's. */
#define PAUSE 20 /* ms */

Times
read_clocks(void)
{
  struct timespec cpu;

  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu);
  return (Times){g_get_monotonic_time() / 1e3, cpu.tv_sec * 1e3 + cpu.tv_nsec / 1e6};
}

static void
raise_flag(gpointer flag)
{
  *(gboolean *)flag = TRUE;
}

double
run_for(guint milliseconds)
{
  gboolean over = FALSE;
  double longest = 0;

  g_timeout_add_once(milliseconds, raise_flag, &over);
  while (!over) {
    double start = read_clocks().cpu;

    g_main_context_iteration(NULL, TRUE);
    longest = fmax(longest, read_clocks().cpu - start);
  }
  return longest;
}

Times
finish_frame(Window *window, Times start)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock(GTK_WIDGET(window));
  gboolean painted = FALSE;
  gulong handler = g_signal_connect_swapped(clock, "after-paint", G_CALLBACK(raise_flag), &painted);

  gdk_frame_clock_request_phase(clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!painted)
    g_main_context_iteration(NULL, TRUE);
  g_signal_handler_disconnect(clock, handler);
  gdk_display_sync(gdk_display_get_default());

  Times end = read_clocks();
  return (Times){end.wall - start.wall, end.cpu - start.cpu};
}

static int
compare_doubles(const void *a, const void *b)
{
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void
measure_frames(const char *name, Window *window, InputFunc input)
{
  double wall[N_FRAMES];
  double cpu[N_FRAMES];

  for (int frame = 0; frame < N_FRAMES; frame++) {
    run_for(PAUSE);

    Times start = read_clocks();
    input(window, frame);

    Times taken = finish_frame(window, start);
    wall[frame] = taken.wall;
    cpu[frame] = taken.cpu;
  }
  qsort(wall, N_FRAMES, sizeof *wall, compare_doubles);
  qsort(cpu, N_FRAMES, sizeof *cpu, compare_doubles);
  g_print("  %-28s median %5.1f ms, 95th percentile %5.1f ms (CPU %.1f and %.1f)\n", name,
          wall[N_FRAMES / 2], wall[N_FRAMES * 95 / 100], cpu[N_FRAMES / 2],
          cpu[N_FRAMES * 95 / 100]);
}

void
report_once(const char *name, Window *window, Times start)
{
  Times taken = finish_frame(window, start);

  g_print("  %-28s %.0f ms (CPU %.0f; then at most %.0f at a stretch)\n", name, taken.wall,
          taken.cpu, run_for(SETTLING));
}

void
measure_action(const char *name, Window *window, const char *action, GVariant *parameter)
{
  Times start = read_clocks();
  PackGrid *grid = window_get_shown_grid(window);

  g_assert_true(gtk_widget_activate_action_variant(
      grid != NULL ? GTK_WIDGET(grid) : GTK_WIDGET(window), action, parameter));
  report_once(name, window, start);
}

void
measure_opening(Window *window, const SkbPack *pack, const char *name)
{
  /* The file stays, or the editor would ask to save what has gone. */
  g_autofree char *path = g_build_filename(g_get_user_state_dir(), name, NULL);
  Document *document = window_get_document(window);

  g_assert_true(skb_pack_save(pack, path, NULL));
  document_set_modified(document, FALSE);

  guint state = document_get_state(document);
  Times start = read_clocks();
  opener_open(window, path);
  while (document_get_state(document) == state)
    g_main_context_iteration(NULL, TRUE);
  report_once("open it", window, start);
  g_assert_cmpuint(document_get_n_levels(document), ==, skb_pack_get_n_levels(pack));
}
