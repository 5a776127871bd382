#include "rules/core/basics/record.h"

#include "base/unicode.h"

const char *record_names(Arena *arena, const char *others, const FieldSpec *fields)
{
    Text names = {.arena = arena};
    text_add(&names, others);
    for (const FieldSpec *spec = fields; spec && spec->name; spec++) {
        if (!str_among(spec->name, text_string(&names))) {
            text_add_char(&names, ' ');
            text_add(&names, spec->name);
        }
    }
    return text_string(&names);
}

static Strings choices_of(const FieldSpec *spec, const void *whole)
{
    return spec->among ? spec->among(whole)
                       : (Strings){(const char **)spec->choices, (size_t)spec->most + 1};
}

static int read_value(const FieldSpec *spec, Field field, const void *whole)
{
    Strings choices = choices_of(spec, whole);
    if (choices.items)
        return field_choice(field, choices.items, choices.count, spec->fallback);
    return spec->kind == KIND_FLAG ? field_bool(field, spec->fallback)
                                   : field_int(field, spec->least, spec->most, spec->fallback);
}

void record_read(Field source, const FieldSpec *fields, void *record, void *whole)
{
    Arena *arena = source.failure->arena;
    for (const FieldSpec *spec = fields; spec && spec->name; spec++) {
        if (spec->kind == KIND_OTHER && !spec->load && !spec->fields)
            continue;
        void *member = (char *)record + spec->offset;
        Field field = field_get(source, spec->name);
        if (spec->fallback == REQUIRED)
            field_require(field);
        if (spec->load)
            spec->load((Slot){arena, whole, record, member, source, spec->variant}, field);
        else if (spec->fields)
            record_load(field, spec->fields, member, whole);
        else if (spec->kind == KIND_FLAG)
            *(bool *)member = read_value(spec, field, whole);
        else if (spec->kind == KIND_NUMBER)
            *(int *)member = read_value(spec, field, whole);
        else if (field.value)
            *(const char **)member =
                unicode_one_line(arena, field_string(field, ""), (size_t)spec->most);
    }
}

void record_load(Field source, const FieldSpec *fields, void *record, void *whole)
{
    field_allow(source, record_names(source.failure->arena, "", fields));
    record_read(source, fields, record, whole);
}

static Json *saved_value(const FieldSpec *spec, Slot slot)
{
    Arena *arena = slot.arena;
    int value = spec->kind == KIND_FLAG     ? *(bool *)slot.member
                : spec->kind == KIND_NUMBER ? *(int *)slot.member
                                            : 0;
    if ((spec->sparse && value == spec->fallback) || (spec->unless && spec->unless(slot)))
        return NULL;
    if (spec->save)
        return spec->save(slot);
    if (spec->fields)
        return record_save(arena, json_object(arena), spec->fields, slot.member, slot.whole);
    if (spec->choices || spec->among)
        return value < 0 ? NULL : json_string(arena, choices_of(spec, slot.whole).items[value]);
    if (spec->kind == KIND_TEXT)
        return json_string(arena, *(const char **)slot.member);
    if (spec->kind == KIND_FLAG)
        return json_bool(arena, value);
    return spec->kind == KIND_NUMBER ? json_number(arena, value) : NULL;
}

Json *record_save(Arena *arena, Json *object, const FieldSpec *fields, const void *record,
                  const void *whole)
{
    for (const FieldSpec *spec = fields; spec && spec->name; spec++) {
        Slot slot = {arena, (void *)whole, (void *)record, (char *)record + spec->offset,
                     .variant = spec->variant};
        Json *value = saved_value(spec, slot);
        if (value && !cJSON_IsNull(value))
            json_set(arena, object, spec->name, value);
    }
    return object;
}

void record_load_texts(Slot slot, Field field)
{
    enum { LONGEST = 2000 };
    LIST_EACH (Field, item, field_items(field))
        LIST_PUSH(slot.arena, *(Strings *)slot.member,
                  unicode_one_line(slot.arena, field_string(*item, NULL), LONGEST));
}

Json *record_save_texts(Slot slot)
{
    const Strings *texts = slot.member;
    return texts->count ? json_strings(slot.arena, *texts) : NULL;
}
