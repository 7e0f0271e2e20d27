/* Reading and writing for tests. A file's name only picks its format, and shows in messages. */

#pragma once

#include "support.h"

/* These two must succeed. With @reader or @writer NULL, a plain one is used. */
SkbPack *files_read(SkbReader *reader, const char *name, const char *text);
char *files_write(SkbWriter *writer, const SkbPack *pack, const char *name);

SkbPack *files_load(const char *path);

/* A pack of one level, from rows as support_level_new() takes them. */
SkbPack *files_pack_new(const char *rows);

/* Compares a pack with its text as a text pack. */
void files_assert_pack(const SkbPack *pack, const char *expected);

/* Compares the first level's cells with rows as support_level_new() takes them. */
void files_assert_board(const SkbPack *pack, const char *rows);

/* Reading, or writing, must fail with one line that holds @message. */
void files_assert_unreadable(SkbReader *reader, const char *name, const char *text,
                             const char *message);
void files_assert_unwritable(const SkbPack *pack, const char *name, const char *message);

/* Warnings or losses: exactly one holds @part. With @part NULL, there are none. */
void files_assert_messages(const char *const *messages, const char *part);

/* @text with its one @old replaced. */
char *files_replace(const char *text, const char *old, const char *fresh);

/* The names in a folder, sorted and parted by spaces. */
void files_assert_listing(const char *folder, const char *expected);
