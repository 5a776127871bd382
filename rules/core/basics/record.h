/* A record is a struct that is kept as a JSON object. One table describes its fields, and it is
 * loaded, saved and checked for unknown fields from that table:
 *
 *   static const FieldSpec unit_fields[] = {
 *       {"stands", AT(Company, stands), .least = 1, .most = 2, .fallback = REQUIRED},
 *       {"tired", AT(Company, tired), .sparse = true},
 *       {"facing", AT(Company, facing), .load = load_facing, .save = save_facing},
 *       {"leaders units"},
 *       {NULL},
 *   };
 *
 * 1. Fields are loaded and saved in the table's order, so a `load` may rely on the rows above it.
 * 2. A row that has only names allows those fields, and leaves them to other code.
 * 3. The message about an unknown field lists each name where it first comes. */
#ifndef HERALD_CORE_BASICS_RECORD_H
#define HERALD_CORE_BASICS_RECORD_H

#include "rules/core/basics/json_reader.h"

#include <stddef.h>

/* What a row's own functions are given. Only a `load` may change anything. */
typedef struct {
    Arena *arena;
    void *whole; /* the position or tables that the record is part of */
    void *record, *member;
    Field source; /* on loading, the record's object */
    int variant;  /* the row's */
} Slot;

typedef enum { KIND_OTHER, KIND_FLAG, KIND_NUMBER, KIND_TEXT } FieldKind;

typedef struct FieldSpec {
    const char *name;
    FieldKind kind;
    size_t offset;
    int least, most; /* of a number. Text is made one line, and cut to `most` letters */
    int fallback;    /* if it is absent, or REQUIRED. Absent text is NULL */
    bool sparse;     /* it is not saved while it equals its fallback */
    uint8_t variant; /* tells `load` and `save` which row it is, where several rows share them */
    const char *const *choices;          /* the words for a flag's or a number's values, from 0 */
    Strings (*among)(const void *whole); /* or those words, if they depend on the whole */
    const struct FieldSpec *fields;      /* the member is a record itself */
    bool (*unless)(Slot slot);           /* it is not saved while this holds */
    /* Each takes the place of what the kind would do. NULL, or a JSON null, is not saved. */
    void (*load)(Slot slot, Field field);
    Json *(*save)(Slot slot);
} FieldSpec;

/* The kind follows from the member's type. An enum is a number. */
// clang-format off
#define AT(Type, member)                                                                           \
    _Generic(((Type *)0)->member, bool: KIND_FLAG, int: KIND_NUMBER, unsigned: KIND_NUMBER,        \
             const char *: KIND_TEXT, default: KIND_OTHER), offsetof(Type, member)
// clang-format on
#define ONE_OF(words) .choices = (words), .most = COUNT_OF(words) - 1

/* Refuses unknown fields, and reads the others. */
void record_load(Field source, const FieldSpec *fields, void *record, void *whole);
/* The halves of record_load, for an object that has other fields too. The first adds the table's
 * names to the others, for field_allow. */
const char *record_names(Arena *arena, const char *others, const FieldSpec *fields);
void record_read(Field source, const FieldSpec *fields, void *record, void *whole);
/* Adds its fields to the object, and returns that. */
Json *record_save(Arena *arena, Json *object, const FieldSpec *fields, const void *record,
                  const void *whole);

/* Rows for a member that is a list of texts, each of up to 2000 letters. */
#define SOME_TEXTS .load = record_load_texts, .save = record_save_texts
void record_load_texts(Slot slot, Field field);
Json *record_save_texts(Slot slot);

/* An array of records that is a member of the whole. */
typedef struct {
    const FieldSpec *fields;
    size_t offset, size;
} Records;

#define RECORDS(Type, array, fields)                                                               \
    {                                                                                              \
        fields, offsetof(Type, array), sizeof *((Type *)0)->array                                  \
    }

static inline void *records_item(Records records, const void *whole, size_t index)
{
    return (char *)whole + records.offset + index * records.size;
}

#endif
