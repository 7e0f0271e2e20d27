#include "config.h"

#include "skb-base.h"

#include <glib/gi18n-lib.h>

G_STATIC_ASSERT(SKB_MAJOR_VERSION == PACKAGE_MAJOR && SKB_MINOR_VERSION == PACKAGE_MINOR);

GQuark
skb_error_quark(void)
{
  /* Not G_DEFINE_QUARK, whose cache threads would write without a lock. */
  return g_quark_from_static_string("skb-error-quark");
}

/* A game gets the engine's messages in its own language without having to set anything up. */
__attribute__((constructor)) static void
bind_translations(void)
{
  bindtextdomain(GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
}
