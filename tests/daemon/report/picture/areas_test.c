/* Maps of areas, as pictures and as text. */
#include "base/unicode.h"
#include "daemon/report/picture/chart/arms.h"
#include "daemon/report/picture/chart/chart.h"
#include "daemon/report/picture/drawing/palette_png.h"
#include "daemon/report/picture/picture.h"
#include "daemon/report/templates/layout.h"
#include "daemon/report/text_map/text_map.h"
#include "tests/support/image.h"

enum { COLUMNS = 69 };

/* Perth lies to the north-east of Ayr. `perth` is more of its members, `more` more of the scene's.
 */
static Json *two_areas(const char *perth, const char *more)
{
    return unit_json(str_printf(
        arena,
        "{'grid': 'areas', 'sides': [{'name': 'scots'}, {'name': 'england'}], 'areas': [{'name': "
        "'Ayr', 'x': 10, 'y': 10}, {'name': 'Perth', 'x': 50, 'y': 40%s%s}]%s%s}",
        *perth ? ", " : "", perth, *more ? ", " : "", more));
}

/* Without the key, which would differ whatever was on the map. */
static Image map_of(const Json *scene)
{
    AreaScene map = area_scene_read(arena, scene);
    Lettering *lettering = lettering_open(arena);
    int bottom = (int)chart_lay_out(arena, &map, lettering, 1, DETAIL_FULL).sheet.bottom;
    lettering_close(lettering);
    Image image = decoded(picture_png(arena, scene, ""));
    image.height = bottom;
    return image;
}

static const char *sketch_of(const Json *scene, size_t columns)
{
    Strings lines = text_map(arena, scene, 0, columns);
    LIST_EACH (const char *, line, lines) {
        assert_true(unicode_is_valid(str_bytes(*line)));
        assert_in_range(unicode_width(str_bytes(*line)), 0, columns);
    }
    return str_join(arena, lines, "\n");
}

static const char *name_of(int area)
{
    return str_printf(arena, "Burgh %d", area);
}

/* Rows of `across` areas, `step` apart and somewhat askew, with an army in every third. */
static Json *many_areas(int count, int across, int step)
{
    static const char *const terrains[] = {"plain", "hills", "forest", "marsh", "river", "town"};
    Json *scene = json_pack(arena, "grid:s", "areas");
    for (int side = 0; side < AREA_MOST_SIDES && side * 5 < count; side++)
        json_push(json_list(arena, scene, "sides"), json_pack(arena, "name:s", "house"));
    for (int i = 0; i < count; i++) {
        int side = i / 5 % AREA_MOST_SIDES;
        json_push(json_list(arena, scene, "areas"),
                  json_pack(arena, "name:s x:i y:i terrain:s value:i side:i castle:b fog:b",
                            name_of(i), i % across * step + i * 7 % 5 * step / 12,
                            i / across * step + i * 3 % 7 * step / 16, terrains[i % 6], i % 4, side,
                            i % 4 == 0, i % 3 == 1));
        json_push(json_list(arena, scene, "links"),
                  json_pack(arena, "from:s to:s", name_of(i), name_of(i + across)));
        if (i % 3 == 0)
            json_push(
                json_list(arena, scene, "pieces"),
                json_pack(arena, "id:s side:i at:s strength:i", "Douglas", side, name_of(i), 7));
    }
    return scene;
}

TEST(x_runs_east_and_y_north)
{
    Image plain = map_of(two_areas("", ""));
    Changes castle = changes(plain, map_of(two_areas("'castle': true", "")));
    assert_true(castle.x > plain.width * 2 / 3 && castle.y < plain.height / 2);
}

TEST(each_mark_on_an_area_is_told_apart_without_colour)
{
    static const char *const marks[] = {"",
                                        "'castle': true",
                                        "'capital': true",
                                        "'revolt': true",
                                        "'value': 1",
                                        "'value': 2",
                                        "'terrain': 'hills'",
                                        "'terrain': 'forest'",
                                        "'terrain': 'marsh'",
                                        "'terrain': 'river'",
                                        "'terrain': 'town'"};
    Image images[COUNT_OF(marks)];
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        images[i] = map_of(two_areas(marks[i], ""));
    assert_all_differ(images, COUNT_OF(images));
}

TEST(fog_darkens_its_own_region_and_no_other)
{
    Image clear = map_of(two_areas("", "")), foggy = map_of(two_areas("'fog': true", ""));
    int darker[2] = {0, 0};
    for (int i = 0; i < clear.width * clear.height; i++)
        darker[i % clear.width > clear.width / 3] += clear.grey[i] - foggy.grey[i] > 25;
    assert_in_range(darker[0], 0, 100);
    assert_true(darker[1] > 5000);
}

TEST(each_army_trace_and_line_is_told_apart_without_colour)
{
    static const char *const kinds[] = {"move", "plan", "flight", "battle", "storm"};
    static const char *const armies[] = {
        "'strength': 7",   "'strength': 4",      "'strength': 4, 'state': 'tired'",
        "'size': 'small'", "'size': 'middling'", "'size': 'large'"};
    static const char *const others[] = {
        "", "'links': [{'from': 'Ayr', 'to': 'Perth'}]",
        "'waters': [{'outline': [[20, 0], [70, 0], [70, 30]]}]",
        "'waters': [{'name': 'Tay', 'outline': [[20, 0], [70, 0], [70, 30]]}]",
        "'rivers': [{'course': [[10, 30], [30, 40]]}]"};
    Image images[COUNT_OF(kinds) + COUNT_OF(armies) + COUNT_OF(others)], *next = images;
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        *next++ = map_of(two_areas(
            "",
            str_printf(arena, "'traces': [{'kind': '%s', 'side': 0, 'from': 'Ayr', 'to': 'Perth'}]",
                       kinds[i])));
    for (size_t i = 0; i < COUNT_OF(armies); i++)
        *next++ = map_of(two_areas(
            "", str_printf(arena, "'pieces': [{'id': 'Bruce', 'side': 0, 'at': 'Ayr', %s}]",
                           armies[i])));
    for (size_t i = 0; i < COUNT_OF(others); i++)
        *next++ = map_of(two_areas("", others[i]));
    assert_all_differ(images, COUNT_OF(images));
}

TEST(the_shields_of_twenty_sides_are_told_apart_without_colour)
{
    enum { SIZE = 12 }; /* as on a phone */
    Image images[AREA_MOST_SIDES + 1];
    for (int side = NO_SIDE; side < AREA_MOST_SIDES; side++) {
        cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, SIZE, SIZE);
        Sheet sheet = {.pen = pen_new(surface)};
        pen_enter(sheet.pen, (Point){SIZE / 2.0, SIZE / 2.0}, SIZE);
        sample_shield(&sheet, &(KeyEntry){.side = side});
        PaletteImage image = palette_image(arena, surface, 256, 0);
        images[side + 1] = decoded(palette_png(arena, &image, EFFORT_QUICK));
        cairo_destroy(sheet.pen);
        cairo_surface_destroy(surface);
    }
    assert_all_differ(images, COUNT_OF(images));
}

TEST(on_a_map_of_thirty_areas_every_label_shows_at_full_size_and_none_collides)
{
    AreaScene map = area_scene_read(arena, many_areas(30, 5, 100));
    Lettering *lettering = lettering_open(arena);
    Chart chart = chart_lay_out(arena, &map, lettering, 1, DETAIL_FULL);
    lettering_close(lettering);
    assert_true(chart.letter == chart.sheet.dot);
    LIST(Box) boxes = {0};
    LIST_EACH (Site, site, chart.sites) {
        LIST_PUSH(arena, boxes, site->emblem);
        LIST_PUSH(arena, boxes, site->name);
        if (site->area->pieces.count)
            LIST_PUSH(arena, boxes, site->banners);
    }
    LIST_EACH (Box, box, boxes) {
        assert_true(box->width > 0 && chart_frames(&chart, *box));
        for (const Box *other = boxes.items; other < box; other++)
            assert_true(box_overlap(*box, *other) == 0);
    }
}

TEST(a_map_of_any_size_or_shape_fits_a_mail)
{
    static const int shapes[][3] = {{1, 1, 0},   {2, 2, 9000}, {40, 40, 100}, {40, 1, 100},
                                    {12, 12, 0}, {500, 20, 0}, {520, 20, 300}};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        Json *scene = many_areas(shapes[i][0], shapes[i][1], shapes[i][2]);
        assert_in_range(decoded(picture_png(arena, scene, NULL)).width, 390, 800);
        assert_in_range(text_map(arena, scene, 0, COLUMNS).count, 1, 80);
        for (size_t columns = 1; columns < 400; columns *= 4)
            sketch_of(scene, columns);
    }
}

TEST(a_map_is_drawn_nearly_as_large_as_its_bytes_allow)
{
    static const size_t limits[] = {60000, 45000, 35000};
    for (int count = 60; count <= 100; count += 40) {
        Json *scene = many_areas(count, 10, 100);
        for (size_t i = 0; i < COUNT_OF(limits); i++) {
            Bytes png = picture_png_within(arena, scene, "A war", limits[i]);
            assert_in_range(png.size, limits[i] * 8 / 10, limits[i] - 1);
            decoded(png);
        }
        assert_int_equal(picture_png_within(arena, scene, "A war", 2000).size, 0);
    }
}

/* Letters that all differ take far more bytes than the guess allows for. */
TEST(a_map_that_is_heavier_than_it_was_guessed_is_drawn_again_smaller)
{
    enum { LIMIT = 40000 };
    Json *plain = many_areas(30, 5, 100), *titled = many_areas(30, 5, 100);
    char letter = 0;
    JSON_EACH (side, json_get(titled, "sides")) {
        Text title = {.arena = arena};
        while (title.size < 24)
            text_add_char(&title, (char)('!' + (letter = (char)((letter + 7) % 93))));
        json_add(arena, side, "title:s", text_string(&title));
    }
    Bytes heavy = picture_png_within(arena, titled, "Pack my box with five dozen jugs", LIMIT);
    assert_in_range(heavy.size, LIMIT * 8 / 10, LIMIT - 1);
    assert_true(decoded(heavy).width < decoded(picture_png_within(arena, plain, "", LIMIT)).width);
}

static int grey_at(Image image, Point at)
{
    return image.grey[(int)at.y * image.width + (int)at.x];
}

TEST(a_holders_colour_is_stronger_along_a_frontier_and_not_along_his_own_borders)
{
    for (int neighbour = 0; neighbour < 2; neighbour++) {
        Json *scene = many_areas(9, 3, 100);
        JSON_EACH (area, json_get(scene, "areas"))
            json_add(arena, area, "side:i fog:b terrain:s", 1, false, "plain");
        json_add(arena, json_first(json_get(scene, "areas")), "side:i", neighbour);
        json_add(arena, scene, "links:j", json_strings(arena, (Strings){0}));
        AreaScene map = area_scene_read(arena, scene);
        Lettering *lettering = lettering_open(arena);
        Chart chart = chart_lay_out(arena, &map, lettering, 1, DETAIL_FULL);
        lettering_close(lettering);
        Image image = decoded(picture_png(arena, scene, ""));
        const Site *site = &chart.sites.items[1];
        Point border = site->at;
        LIST_EACH (Corner, corner, site->region)
            if (corner->beyond == &map.areas.items[0])
                border = corner->edge.items[corner->edge.count / 2];
        int darker = grey_at(image, (Point){border.x + 20, border.y}) -
                     grey_at(image, (Point){border.x + 3, border.y});
        assert_int_equal(darker > 15, neighbour == 0);
    }
}

TEST(areas_on_one_point_are_moved_apart)
{
    const char *sketch = sketch_of(many_areas(9, 9, 0), COLUMNS);
    for (int i = 0; i < 9; i++)
        assert_contains(sketch, name_of(i));
}

TEST(what_cannot_be_understood_is_left_out)
{
    Json *plain = two_areas("", ""),
         *odd = two_areas(
             "'side': 2, 'value': -3, 'terrain': 'lava', 'castle': 'yes'}, 7, {'x': 1, 'y': 1}, "
             "{'name': ' ', 'x': 1, 'y': 1}, {'name': 'Far', 'x': 1e300, 'y': 1}, {'name': 'Lost'",
             "'viewer': 1e14, 'links': [null, {'from': 'Ayr', 'to': 'Ayr'}, {'from': 'Ayr', 'to': "
             "'Far'}], 'waters': [3, {'outline': [[1, 1], [2], 'x', [-1, 4], [9, 9]]}], 'rivers': "
             "{}, 'pieces': [{'at': 'Ayr'}, {'id': 'Bruce', 'at': 'Lost'}], 'traces': [[], {'to': "
             "'Ayr'}, {'kind': 'move', 'to': 'Ayr'}, {'kind': 'dance', 'from': 'Perth', 'to': "
             "'Ayr'}]");
    assert_int_equal(changes(map_of(plain), map_of(odd)).count, 0);
    assert_string_equal(sketch_of(odd, COLUMNS), sketch_of(plain, COLUMNS));
    Json *empty = unit_json("{'grid': 'areas', 'areas': [{}]}");
    assert_int_equal(picture_png(arena, empty, "").size, 0);
    assert_int_equal(text_map(arena, empty, 0, COLUMNS).count, 0);
}

TEST(a_sea_far_larger_than_the_map_and_an_army_of_no_side_are_drawn)
{
    Json *scene = unit_json("{'grid': 'areas', 'areas': [{'name': 'Iona', 'x': 5, 'y': 5}]}");
    Image dry = map_of(scene);
    json_merge(
        arena, scene,
        unit_json("{'waters': [{'name': 'Sea', 'outline': [[0, 0], [9999, 0], [0, 9999]]}], "
                  "'pieces': [{'id': 'Monks', 'side': 3, 'at': 'Iona', 'strength': 1e14}]}"));
    Image wet = map_of(scene);
    int corner = (dry.height - 20) * dry.width + 40;
    assert_true(dry.grey[corner] - wet.grey[corner] > 20);
    assert_contains(sketch_of(scene, COLUMNS), "[Monks 99]");
}

TEST(the_sketch_puts_areas_in_their_places_and_explains_its_marks)
{
    Json *scene = two_areas(
        "'side': 1, 'castle': true, 'capital': true, 'revolt': true",
        "'viewer': 0, 'links': [{'from': 'Ayr', 'to': 'Perth'}], 'traces': [{'kind': 'storm', "
        "'to': "
        "'Perth'}], 'pieces': [{'id': 'Bruce', 'side': 0, 'at': 'Ayr', 'strength': 7, 'state': "
        "'tired'}, {'id': 'Percy', 'side': 1, 'at': 'Perth', 'size': 'middling'}]");
    assert_string_equal(sketch_of(scene, 50), "                                   *#Perth(E)&!\n"
                                              "                                   [E:Percy ++]\n"
                                              "                                .-''\n"
                                              "                            .-''\n"
                                              "                        .-''\n"
                                              "                    .-''\n"
                                              "                .-''\n"
                                              "            .-''\n"
                                              "        Ayr\n"
                                              "   [S:Bruce 7z]\n"
                                              "\n"
                                              "(S) scots, you   (E) england\n"
                                              "[ ] army   z tired   * capital   # castle\n"
                                              "& storm   ! revolt   + ++ +++ small to large");
}

TEST(names_in_any_script_keep_the_sketch_within_its_columns)
{
    static const char *const names[] = {"Neuch\xc3\xa2tel", "\xe9\x96\xa2\xe3\x83\xb6\xe5\x8e\x9f",
                                        "Li\xe8ge", "Two\nlines", "%s%n"};
    static const char *const shown[] = {NULL, NULL, "Li\uFFFDge", "Two lines", NULL};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Json *scene = two_areas("", "");
        json_add(arena, json_first(json_get(scene, "areas")), "name:s", names[i]);
        assert_contains(sketch_of(scene, 24), shown[i] ? shown[i] : names[i]);
        decoded(picture_png(arena, scene, names[i]));
    }
}

TEST(the_more_crowded_a_sketch_the_less_it_says_of_each_area)
{
    const char *roomy = sketch_of(many_areas(20, 4, 100), COLUMNS),
               *tight = sketch_of(many_areas(120, 10, 100), COLUMNS),
               *packed = sketch_of(many_areas(500, 20, 100), COLUMNS);
    assert_contains(roomy, "Douglas 7]");
    assert_contains(tight, "Bur");
    assert_contains(tight, ")@");
    assert_lacks(tight, "Douglas");
    assert_lacks(packed, "Bur");
    assert_lacks(packed, "not shown");
    assert_contains(sketch_of(many_areas(500, 250, 10), COLUMNS), "areas not shown");
}

TEST(a_sketch_keeps_its_shape_in_a_mail_and_on_a_page)
{
    const char *unlinked = sketch_of(two_areas("", ""), COLUMNS);
    assert_true(strstr(unlinked, "\n\n") > strstr(unlinked, "Ayr"));
    const char *sketch = sketch_of(many_areas(20, 4, 100), COLUMNS);
    const char *mail = str_printf(arena, " %s\n", str_replace(arena, sketch, "\n", "\n "));
    assert_string_equal(layout_fill(arena, mail), str_replace(arena, mail, "\n \n", "\n\n"));
    const char *far = str_printf(arena, "%65s\n", "Perth");
    assert_string_equal(layout_fill(arena, far), far);
}

TEST(a_side_bears_the_arms_that_its_scene_gives_it)
{
    AreaScene map =
        area_scene_read(arena, unit_json("{'grid': 'areas', 'sides': [{'name': 'a', 'arms': 13}],"
                                         "'areas': [{'name': 'Ayr', 'x': 1, 'y': 1}]}"));
    Lettering *lettering = lettering_open(arena);
    Chart chart = chart_lay_out(arena, &map, lettering, 1, DETAIL_FULL);
    lettering_close(lettering);
    assert_ptr_equal(arms_of(chart.sheet.scene, 0), arms_of(NULL, 13));
}

TEST(the_sketch_shows_a_sea_link_or_says_that_it_cannot)
{
    const Json *scene = two_areas("", "'crossings': [{'from': 'Ayr', 'to': 'Perth'}]");
    assert_contains(sketch_of(scene, 50), "~~~");
    assert_contains(sketch_of(scene, 50), "~ by sea");
    scene = two_areas(
        "",
        "'crossings': [{'from': 'Ayr', 'to': 'Perth'}], 'links': [{'from': 'Ayr', 'to': 'Perth'}]");
    assert_contains(sketch_of(scene, 50), "Not all sea links are shown");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(x_runs_east_and_y_north),
        RUN(each_mark_on_an_area_is_told_apart_without_colour),
        RUN(fog_darkens_its_own_region_and_no_other),
        RUN(each_army_trace_and_line_is_told_apart_without_colour),
        RUN(the_shields_of_twenty_sides_are_told_apart_without_colour),
        RUN(on_a_map_of_thirty_areas_every_label_shows_at_full_size_and_none_collides),
        RUN(a_map_of_any_size_or_shape_fits_a_mail),
        RUN(a_map_is_drawn_nearly_as_large_as_its_bytes_allow),
        RUN(a_map_that_is_heavier_than_it_was_guessed_is_drawn_again_smaller),
        RUN(a_holders_colour_is_stronger_along_a_frontier_and_not_along_his_own_borders),
        RUN(areas_on_one_point_are_moved_apart),
        RUN(what_cannot_be_understood_is_left_out),
        RUN(a_sea_far_larger_than_the_map_and_an_army_of_no_side_are_drawn),
        RUN(the_sketch_puts_areas_in_their_places_and_explains_its_marks),
        RUN(names_in_any_script_keep_the_sketch_within_its_columns),
        RUN(a_sketch_keeps_its_shape_in_a_mail_and_on_a_page),
        RUN(the_more_crowded_a_sketch_the_less_it_says_of_each_area),
        RUN(a_side_bears_the_arms_that_its_scene_gives_it),
        RUN(the_sketch_shows_a_sea_link_or_says_that_it_cannot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
