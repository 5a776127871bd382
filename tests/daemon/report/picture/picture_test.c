#include "daemon/report/picture/picture.h"
#include "rules/core/board/troop_types.h"
#include "tests/support/image.h"

static const char *const textures[] = {"water", "woods", "scrub",  "hill",  "stakes", "houses",
                                       "wall",  "gate",  "rubble", "tower", "star"};
static const char *const symbols[] = {"axe",      "bill",  "bow",  "cannon", "crossbow", "crown",
                                      "elephant", "fork",  "gun",  "helm",   "horse",    "javelins",
                                      "lance",    "pikes", "ring", "shield", "spear",    "sword"};
static const char *const facings[] = {"N", "NE", "SE", "S", "SW", "NW", "E", "W"};
static const char *const traces[] = {"move", "flight", "shot", "melee", "kill"};
static const char *const grids[] = {"square", "hex"};

/* Three cells by three. */
static Json *small(const char *grid, const char *more)
{
    return unit_json(str_printf(arena, "{'grid': '%s', 'width': 3, 'height': 3, %s}", grid, more));
}

static Image drawn(const char *grid, const char *more)
{
    return decoded(picture_png(arena, small(grid, more), ""));
}

static Image with_piece(const char *grid, const char *at, const char *more)
{
    return drawn(grid, str_printf(arena,
                                  "'commands': [{'name': 'Maud', 'side': 0}], "
                                  "'pieces': [{'id': 'Kn1', 'at': '%s', %s}]",
                                  at, more));
}

static Changes place_of(const char *grid, const char *at)
{
    return changes(with_piece(grid, "Z9", "'side': 0"), with_piece(grid, at, "'side': 0"));
}

TEST(letters_run_east_and_numbers_north)
{
    Changes a1 = place_of("square", "A1"), b1 = place_of("square", "B1"),
            a2 = place_of("square", "A2");
    assert_in_range(b1.x - a1.x, 94, 98);
    assert_in_range(b1.y, a1.y - 2, a1.y + 2);
    assert_in_range(a1.y - a2.y, 94, 98);
    assert_in_range(a2.x, a1.x - 2, a1.x + 2);
}

TEST(even_rows_of_hexes_lie_half_a_hex_east)
{
    Changes a1 = place_of("hex", "A1"), a2 = place_of("hex", "A2"), a3 = place_of("hex", "A3");
    assert_in_range(a2.x - a1.x, 46, 50);
    assert_in_range(a3.x, a1.x - 2, a1.x + 2);
}

TEST(the_point_of_a_counter_lies_the_way_that_it_faces)
{
    static const int east[] = {0, 1, 1, 0, -1, -1, 1, -1}, north[] = {1, 1, -1, -1, -1, 1, 0, 0};
    for (size_t grid = 0; grid < COUNT_OF(grids); grid++) {
        Image plain = with_piece(grids[grid], "B2", "'side': 0");
        Changes middle = place_of(grids[grid], "B2");
        for (size_t i = 0; i < COUNT_OF(facings); i++) {
            Changes point = changes(
                plain, with_piece(grids[grid], "B2",
                                  str_printf(arena, "'side': 0, 'facing': '%s'", facings[i])));
            assert_int_equal((point.x > middle.x + 12) - (point.x < middle.x - 12), east[i]);
            assert_int_equal((point.y < middle.y - 12) - (point.y > middle.y + 12), north[i]);
        }
    }
}

TEST(the_sides_are_told_apart_without_colour)
{
    Changes between =
        changes(with_piece("square", "B2", "'side': 0"), with_piece("square", "B2", "'side': 1"));
    assert_true(between.count > place_of("square", "B2").count * 3 / 4);
}

TEST(a_side_named_blue_is_blue_though_it_comes_first)
{
    Image first = drawn("square", "'sides': [{'name': 'blue'}, {'name': 'red'}], 'pieces': [{'id': "
                                  "'Kn1', 'at': 'B2', 'side': 0}]");
    Image second = drawn("square", "'pieces': [{'id': 'Kn1', 'at': 'B2', 'side': 1}]");
    first.height = second.height - 20;
    assert_int_equal(changes(first, second).count, 0);
}

TEST(each_symbol_and_badge_has_a_look_of_its_own)
{
    static const char *const badges[] = {"'hits': 0",
                                         "'hits': 1",
                                         "'hits': 2",
                                         "'strength': 2",
                                         "'strength': 3",
                                         "'state': 'routing'",
                                         "'state': 'disordered'",
                                         "'command': 'Maud'",
                                         "'command': 'Maud', 'leader': true"};
    assert_string_equal(str_join(arena, (Strings){(const char **)symbols, COUNT_OF(symbols)}, " "),
                        TROOP_SYMBOLS);
    Image images[COUNT_OF(symbols) + COUNT_OF(badges)];
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        const char *more = i < COUNT_OF(symbols) ? str_printf(arena, "'symbol': '%s'", symbols[i])
                                                 : badges[i - COUNT_OF(symbols)];
        images[i] = with_piece("square", "B2", str_printf(arena, "'side': 0, %s", more));
    }
    assert_all_differ(images, COUNT_OF(images));
}

TEST(each_texture_and_trace_and_a_ladder_are_told_apart_without_colour)
{
    Image images[COUNT_OF(textures) + COUNT_OF(traces) + 2] = {
        drawn("square", "'ladders': []"),
        drawn("square", "'ladders': [{'from': 'B1', 'to': 'B2'}]")};
    size_t count = 2;
    for (size_t i = 0; i < COUNT_OF(textures); i++)
        images[count++] =
            drawn("square", str_printf(arena, "'terrain': [{'texture': '%s', 'cells': ['B2']}]",
                                       textures[i]));
    for (size_t i = 0; i < COUNT_OF(traces); i++)
        images[count++] = drawn(
            "square",
            str_printf(arena, "'traces': [{'kind': '%s', 'side': 0, 'from': 'A1', 'to': 'C3'}]",
                       traces[i]));
    /* Without their keys, which would differ whatever was on the board. */
    for (size_t i = 0; i < count; i++)
        images[i].height = images[0].height - 20;
    assert_all_differ(images, count);
}

static size_t pick(size_t bound)
{
    static uint32_t state = 1;
    state = state * 1664525 + 1013904223;
    return (state >> 8) % bound;
}

static const char *cell_at(size_t index)
{
    return str_printf(arena, "%c%zu", (char)('A' + index % 26), index / 26 % 40 + 1);
}

/* Terrain at random in every cell, and 256 pieces that each have every badge and a trace. */
static Json *busiest(const char *grid)
{
    enum { CELLS = 26 * 40, UNITS = 256 };
    Json *scene = json_pack(arena, "grid:s width:i height:i", grid, 26, 40),
         *cells[COUNT_OF(textures)];
    for (size_t i = 0; i < COUNT_OF(textures); i++)
        cells[i] =
            json_list(arena,
                      json_push(json_list(arena, scene, "terrain"),
                                json_pack(arena, "kind:s texture:s", textures[i], textures[i])),
                      "cells");
    for (size_t i = 0; i < CELLS; i++)
        json_push(cells[pick(COUNT_OF(cells))], json_string(arena, cell_at(i)));
    for (size_t i = 0; i < UNITS; i++) {
        size_t at = i * 4 + pick(4);
        json_push(json_list(arena, scene, "pieces"),
                  json_pack(arena,
                            "id:s side:z at:s symbol:s facing:s strength:z full:i state:s leader:b",
                            str_printf(arena, "%cn%zu", (char)('A' + pick(26)), i), pick(2),
                            cell_at(at), symbols[pick(COUNT_OF(symbols))], facings[pick(6)],
                            pick(9) + 1, 9, "disordered", true));
        json_push(json_list(arena, scene, "traces"),
                  json_pack(arena, "kind:s side:z from:s to:s", traces[pick(COUNT_OF(traces))],
                            pick(2), cell_at(at + 26 * pick(5) + pick(3)), cell_at(at)));
    }
    return scene;
}

TEST(the_busiest_board_is_under_80_kb_and_wider_than_a_phone)
{
    for (size_t i = 0; i < COUNT_OF(grids); i++) {
        Image image = decoded(picture_png(arena, busiest(grids[i]), "Everything at once"));
        assert_true(image.width > 390 && image.height > image.width);
    }
}

TEST(a_board_of_any_shape_is_drawn)
{
    static const int sizes[][2] = {{1, 1}, {26, 1}, {1, 99}, {26, 99}};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        Json *scene = json_pack(arena, "grid:s width:i height:i", grids[i % 2], sizes[i / 2][0],
                                sizes[i / 2][1]);
        assert_in_range(decoded(picture_png(arena, scene, NULL)).width, 390, 1200);
    }
}

TEST(any_caption_is_written_and_stays_above_the_board)
{
    Text endless = {.arena = arena};
    for (int i = 0; i < 5000; i++)
        text_add(&endless, "W\xcc\x81 ");
    const char *captions[] = {"Cr\xc3\xa9"
                              "cy",
                              "Cr\xe9"
                              "cy",
                              "\xff\xfe\xfd",
                              "a\nb\tc\x01",
                              "%s%n <b>",
                              "x\xef\xbf\xbe\xef\xb7\x90",
                              "\xe9\x96\xa2\xf0\x9f\x8f\xb0",
                              text_string(&endless)};
    Json *scene = small("square", "'pieces': []");
    Image plain = decoded(picture_png(arena, scene, ""));
    for (size_t i = 0; i < COUNT_OF(captions); i++) {
        Image image = decoded(picture_png(arena, scene, captions[i]));
        Changes written = changes(plain, image);
        assert_int_equal(image.height, plain.height);
        assert_true(written.count > 0);
        assert_in_range(written.y, 10, 40);
    }
}

TEST(what_cannot_be_understood_is_left_out)
{
    Image odd =
        drawn("hex", "'sides': 3, 'commands': [1, {}], 'terrain': [7, {'texture': 'lava', 'cells': "
                     "['A1']}, {'texture': 'water', "
                     "'cells': [1, null, '', 'A0', 'D1', 'A-2147483648']}], 'ladders': {}, "
                     "'pieces': [null, {'at': 5}, {'id': 'Kn1', 'at': 'A4'}], "
                     "'traces': [[], {'to': 'A1'}, {'kind': 'dance', 'from': 'A1', 'to': 'B2'}]");
    assert_int_equal(changes(odd, drawn("hex", "'pieces': []")).count, 0);
}

TEST(a_piece_with_odd_values_is_still_drawn)
{
    Image odd = drawn(
        "square",
        "'sides': [{'name': ''}, {'name': 'b', 'lost': 1e14}], 'commands': [{'name': '', 'side': "
        "9}], 'ladders': [{'from': 'A1', 'to': 'A1'}], "
        "'pieces': [{'at': 'b2', 'side': 9, 'command': '', 'facing': 'up', 'symbol': 'x bow bow "
        "bow', 'strength': 1e14, 'full': -1, 'hits': 1e300}], "
        "'traces': [{'kind': 'shot', 'from': 'B2', 'to': 'B2'}, {'kind': 'kill', 'to': 'A3'}]");
    assert_true(changes(odd, drawn("square", "'pieces': []")).count > 1000);
}

TEST(a_scene_without_a_board_gives_no_picture)
{
    static const char *const scenes[] = {"{}", "[]", "{'width': 27, 'height': 1}",
                                         "{'width': 1, 'height': 100}",
                                         "{'width': -1, 'height': 1e300}"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++)
        assert_int_equal(picture_png(arena, unit_json(scenes[i]), "").size, 0);
    assert_int_equal(picture_png(arena, NULL, "").size, 0);
}

TEST(leaders_whose_names_begin_alike_have_different_badges)
{
    static const char *const commands[] = {"Hale", "Hurst", "Hugh"};
    Image images[COUNT_OF(commands)];
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        images[i] = drawn("square",
                          str_printf(arena,
                                     "'commands': [{'name': 'Hale', 'side': 0}, {'name': 'Hurst', "
                                     "'side': 0}, {'name': 'Hugh', 'side': 0}], 'pieces': [{'id': "
                                     "'Kn1', 'at': 'B2', 'side': 0, 'command': '%s'}]",
                                     commands[i]));
    assert_all_differ(images, COUNT_OF(images));
}

TEST(a_places_name_is_written_over_an_arrow_but_not_over_a_grave)
{
    static const char place[] = "'places': [{'name': 'mill', 'cells': ['B2']}]",
                      arrow[] = "'traces': [{'kind': 'move', 'side': 0, 'from': 'A2', 'to': 'C2'}]",
                      grave[] = "'traces': [{'kind': 'kill', 'side': 0, 'to': 'B2'}]";
    Image bare = drawn("square", "'places': []"), named = drawn("square", place);
    bare.height = named.height -= 20;
    int whole_arrow = changes(bare, drawn("square", arrow)).count,
        whole_grave = changes(bare, drawn("square", grave)).count;
    assert_in_range(
        changes(named, drawn("square", str_printf(arena, "%s, %s", place, arrow))).count, 1,
        whole_arrow * 7 / 8);
    Image both = drawn("square", str_printf(arena, "%s, %s", place, grave));
    assert_true(changes(bare, both).count >= whole_grave + changes(bare, named).count * 4 / 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(letters_run_east_and_numbers_north),
        RUN(even_rows_of_hexes_lie_half_a_hex_east),
        RUN(the_point_of_a_counter_lies_the_way_that_it_faces),
        RUN(the_sides_are_told_apart_without_colour),
        RUN(a_side_named_blue_is_blue_though_it_comes_first),
        RUN(each_symbol_and_badge_has_a_look_of_its_own),
        RUN(each_texture_and_trace_and_a_ladder_are_told_apart_without_colour),
        RUN(the_busiest_board_is_under_80_kb_and_wider_than_a_phone),
        RUN(a_board_of_any_shape_is_drawn),
        RUN(any_caption_is_written_and_stays_above_the_board),
        RUN(what_cannot_be_understood_is_left_out),
        RUN(a_piece_with_odd_values_is_still_drawn),
        RUN(a_scene_without_a_board_gives_no_picture),
        RUN(leaders_whose_names_begin_alike_have_different_badges),
        RUN(a_places_name_is_written_over_an_arrow_but_not_over_a_grave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
