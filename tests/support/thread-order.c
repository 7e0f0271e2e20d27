/* Tells ThreadSanitizer of the order that GLib gives to threads.
 *
 * The system's GLib is not instrumented and locks with bare futexes, so every hand-over through it
 * would look like a race. These stand in for GLib's functions, and declare only what its manual
 * promises. A way of handing over that is missing here shows as a false race, never as silence. */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <gio/gio.h>

/* From <sanitizer/tsan_interface.h>, which not every compiler has. */
void __tsan_acquire(void *address);
void __tsan_release(void *address);

#define REAL(name) ((__typeof__(&(name)))dlsym(RTLD_NEXT, #name))

/* A task's work follows its start, and comes before its result. */

static void
run_task(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GTaskThreadFunc func = (GTaskThreadFunc)g_object_get_data(G_OBJECT(task), "thread-func");

  __tsan_acquire(task);
  func(task, source, data, cancellable);
  __tsan_release(task);
}

void
g_task_run_in_thread(GTask *task, GTaskThreadFunc task_func)
{
  g_object_set_data(G_OBJECT(task), "thread-func", (gpointer)task_func);
  __tsan_release(task);
  REAL(g_task_run_in_thread)(task, run_task);
}

gboolean
g_task_propagate_boolean(GTask *task, GError **error)
{
  __tsan_acquire(task);
  return REAL(g_task_propagate_boolean)(task, error);
}

/* The work on an item follows its push, and comes before the end of the pool. */

typedef struct {
  GFunc func;
  gpointer data;
} PoolWork;

static void
run_item(gpointer item, gpointer data)
{
  PoolWork *work = data;

  __tsan_acquire(item);
  work->func(item, work->data);
  __tsan_release(work);
}

GThreadPool *
g_thread_pool_new(GFunc func, gpointer user_data, gint max_threads, gboolean exclusive,
                  GError **error)
{
  PoolWork *work = g_new(PoolWork, 1);

  *work = (PoolWork){func, user_data};
  return REAL(g_thread_pool_new)(run_item, work, max_threads, exclusive, error);
}

gboolean
g_thread_pool_push(GThreadPool *pool, gpointer data, GError **error)
{
  __tsan_release(data);
  return REAL(g_thread_pool_push)(pool, data, error);
}

void
g_thread_pool_free(GThreadPool *pool, gboolean immediate, gboolean wait_)
{
  PoolWork *work = pool->user_data;

  REAL(g_thread_pool_free)(pool, immediate, wait_);
  if (wait_) {
    __tsan_acquire(work);
    g_free(work);
  }
}

/* An item's pop follows its push. */

void
g_async_queue_push(GAsyncQueue *queue, gpointer data)
{
  __tsan_release(data);
  REAL(g_async_queue_push)(queue, data);
}

static gpointer
acquire_item(gpointer item)
{
  if (item != NULL)
    __tsan_acquire(item);
  return item;
}

gpointer
g_async_queue_pop(GAsyncQueue *queue)
{
  return acquire_item(REAL(g_async_queue_pop)(queue));
}

gpointer
g_async_queue_try_pop(GAsyncQueue *queue)
{
  return acquire_item(REAL(g_async_queue_try_pop)(queue));
}

gpointer
g_async_queue_timeout_pop(GAsyncQueue *queue, guint64 timeout)
{
  return acquire_item(REAL(g_async_queue_timeout_pop)(queue, timeout));
}

/* A box is cleared after every use by those who held it. */

static _Thread_local GDestroyNotify clear_box;

static void
acquire_and_clear(gpointer box)
{
  __tsan_acquire(box);
  if (clear_box != NULL)
    clear_box(box);
}

void
g_atomic_rc_box_release_full(gpointer mem_block, GDestroyNotify clear_func)
{
  clear_box = clear_func;
  __tsan_release(mem_block);
  REAL(g_atomic_rc_box_release_full)(mem_block, acquire_and_clear);
}

/* What is made once comes before its uses. The names are in brackets since they are macros too. */

gboolean(g_once_init_enter)(volatile void *location)
{
  gboolean is_first = REAL(g_once_init_enter)(location);

  __tsan_acquire((void *)location);
  return is_first;
}

void(g_once_init_leave)(volatile void *location, gsize result)
{
  __tsan_release((void *)location);
  REAL(g_once_init_leave)(location, result);
}
