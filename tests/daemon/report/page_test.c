#include "daemon/report/templates/layout.h"
#include "daemon/report/templates/marks.h"
#include "daemon/report/templates/mustache.h"
#include "daemon/report/templates/page.h"
#include "tests/support/unit.h"

static const char *marked(const char *template, const char *values)
{
    Text out = {.arena = arena};
    mustache_render(&(Mustache){arena, NULL, NULL, &(Failure){.arena = arena}}, template,
                    &(Scope){unit_json(values), NULL}, &out);
    return text_string(&out);
}

static const char *plain(const char *template)
{
    return layout_fill(arena, marks_plain(arena, marked(template, "{}")));
}

static const Json *blocks_of(const char *template, const char *values, PageStyle style)
{
    return page_blocks(arena, marks_select(arena, marked(template, values), MARK_LONG), &style);
}

/* One member of each item, parted by "|". */
static const char *each(const Json *list, const char *member)
{
    Strings values = {0};
    JSON_EACH (item, list)
        LIST_PUSH(arena, values, json_get(item, member) ? json_get_string(item, member) : "-");
    return str_join(arena, values, "|");
}

TEST(a_page_has_headings_paragraphs_and_columns)
{
    const Json *blocks = blocks_of("THE FIELD (up)\n\nIT IS\nlate.\n\f\n  a  b\n   c\n\nSo\n  d e",
                                   "{}", (PageStyle){0});
    assert_string_equal(each(blocks, "kind"), "heading|paragraph|picture|columns|paragraph|lines");
    assert_string_equal(each(blocks, "text"), "THE FIELD (up)|IT IS late.||a  b\n c|So|d e");
    assert_true(json_get_bool(cJSON_GetArrayItem(blocks, 3), "text_map"));
    assert_false(json_get_bool(cJSON_GetArrayItem(blocks, 5), "text_map"));
}

TEST(two_spaces_part_a_tables_cells)
{
    const Json *rows =
        json_get(json_first(blocks_of("So\n  a b   c\n  d", "{}", (PageStyle){0}))->next, "rows");
    const Json *cells = json_get(rows->child, "cells");
    assert_string_equal(each(json_get(cells->child, "runs"), "words"), "a b");
    assert_string_equal(each(json_get(cells->child->next, "runs"), "words"), "c");
    assert_int_equal(json_get_number(rows->child->next, "span", 0), 2);
}

TEST(plain_text_has_what_is_long_and_none_of_a_pages_own)
{
    assert_string_equal(
        plain("{{#-bold}}a{{/-bold}} {{#-long}}b{{/-long}}{{#-short}}c{{/-short}} "
              "{{#-button}}d{{/-button}}{{#-reply}}e{{#-says}}f{{/-says}}{{/-reply}}"),
        "a b e\n");
}

TEST(what_is_for_later_goes_to_the_end_with_its_own_marks)
{
    assert_string_equal(plain("a\n{{#-later}}b{{/-later}}\nc\n{{#-later}}d{{/-later}}"),
                        "a\n\nc\n\nb\n\nd\n");
    const char *text = marked("{{#-long}}{{#-later}}a{{/-later}}{{/-long}}b", "{}");
    assert_string_equal(marks_select(arena, text, MARK_LONG), "b");
}

TEST(a_mark_round_nothing_leaves_nothing)
{
    assert_string_equal(marked("{{#-bold}}{{none}}{{/-bold}}", "{}"), "");
}

TEST(only_whole_words_take_a_sides_colour)
{
    PageStyle style = {unit_json("{'Kn1': {'colour': '#f00'}}")};
    const Json *runs = json_get(json_first(blocks_of("Kn1's and Kn12.", "{}", style)), "runs");
    assert_string_equal(each(runs, "words"), "Kn1|'s and Kn12.");
    assert_true(json_get(runs->child, "tint") && !json_get(runs->child->next, "tint"));
}

TEST(a_link_holds_its_words_as_text_and_one_too_long_is_left_out)
{
    static const char template[] = "{{#-button}}Go{{#-says}}{{orders}}{{/-says}}{{/-button}}";
    PageStyle style = {.reply = page_reply_link(arena, "a+b@example.org", "Re: x [k]")};
    const Json *blocks = blocks_of(template, "{'orders': 'A &cc=é; B'}", style);
    assert_string_equal(each(json_get(blocks->child, "runs"), "link"),
                        "mailto:a%2Bb@example.org?subject=Re%3A%20x%20%5Bk%5D&body="
                        "A%20%26cc%3D%C3%A9%3B%20B");
    blocks = blocks_of(template, str_printf(arena, "{'orders': '%01500d'}", 0), style);
    assert_null(json_first(json_get(blocks->child, "runs")));
}

TEST(spare_passages_are_cut_from_the_end_under_each_heading)
{
    static const char template[] = "{{#h}}\nHEAD\n\n{{#l}}\n  {{#-spare}}{{.}}{{/-spare}}\n{{/l}}\n"
                                   "\nKept.\n\n{{/h}}";
    static const char values[] = "{'h': [1, 2], 'l': [1, 2, 3, 4, 5, 6, 7, 8]}";
    const Json *blocks = blocks_of(template, values, (PageStyle){.most_pixels = 310});
    assert_string_equal(each(blocks, "text"), "HEAD|1\n2|-|Kept.|HEAD|1\n2|-|Kept.");
    assert_int_equal(json_get_number(json_find(blocks, "kind", "more"), "count", 0), 6);
    assert_false(page_has_cuts(blocks_of(template, values, (PageStyle){.most_pixels = 600})));
}

TEST(a_list_that_is_introduced_keeps_its_first_row)
{
    static const char template[] =
        "HEAD\n\n{{#h}}\nThese:\n{{#l}}\n  {{#-spare}}{{.}}{{/-spare}}\n{{/l}}\n\n{{/h}}";
    const Json *blocks =
        blocks_of(template, "{'h': [1, 2], 'l': [1, 2, 3, 4]}", (PageStyle){.most_pixels = 210});
    assert_string_equal(each(blocks, "text"), "HEAD|These:|1|-|These:|1|-");
}

TEST(a_heading_whose_first_is_too_long_keeps_a_shorter)
{
    const Json *blocks =
        blocks_of("HEAD\n\n{{#-spare}}{{long}}{{/-spare}}\n\n{{#-spare}}Short.{{/-spare}}",
                  str_printf(arena, "{'long': 'a%0400d'}", 0), (PageStyle){.most_pixels = 120});
    assert_string_equal(each(blocks, "text"), "HEAD|Short.|-");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_page_has_headings_paragraphs_and_columns),
        RUN(two_spaces_part_a_tables_cells),
        RUN(plain_text_has_what_is_long_and_none_of_a_pages_own),
        RUN(what_is_for_later_goes_to_the_end_with_its_own_marks),
        RUN(a_mark_round_nothing_leaves_nothing),
        RUN(only_whole_words_take_a_sides_colour),
        RUN(a_link_holds_its_words_as_text_and_one_too_long_is_left_out),
        RUN(spare_passages_are_cut_from_the_end_under_each_heading),
        RUN(a_list_that_is_introduced_keeps_its_first_row),
        RUN(a_heading_whose_first_is_too_long_keeps_a_shorter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
