/* Undoes what chats and mails do to the text of a report. */

#pragma once

#include <glib.h>

/* The significant characters and the line breaks of @text, without the tags and entities of HTML
 * and the escapes of quoted-printable. Its encoding does not matter, as all that counts is ASCII. */
char *mail_text_dup_plain(const char *text, gsize length);
