#include "daemon/intake/submission.h"

#include "base/unicode.h"
#include "daemon/home/members.h"
#include "daemon/report/picture/scan.h"
#include "db/club/scenarios.h"
#include "rules/core/language/language.h"
#include "rules/core/orders/lines.h"

#include <string.h>

/* The first of the lines that begins with one of the words, or else their count. */
static size_t line_with(Arena *arena, Strings lines, const char *words)
{
    size_t at = 0;
    for (; at < lines.count; at++) {
        const char *line = line_without_bullet(lines.items[at]);
        if (str_among(str_slice(arena, line, strcspn(line, " :.,")), words))
            break;
    }
    return at;
}

static const char *without_gaps(Arena *arena, const char *line)
{
    return str_join(arena, str_words(arena, unicode_plain(arena, line), " "), "");
}

/* What was typed has spaces between the cells of a table. This puts tabs back. */
static Strings with_cells(Arena *arena, Strings lines, Bytes raw)
{
    Strings rows = {0}, bare = {0}, mended = {0};
    LIST_EACH (const char *, line, str_split(arena, mail_text(arena, raw, PREFER_CELLS), '\n')) {
        if (strstr(*line, MAIL_CELL_WALL) && rows.count < SCENARIO_MOST_EDITS) {
            const char *row = str_replace(arena, *line, MAIL_CELL_WALL, "\t");
            LIST_PUSH(arena, rows, row);
            LIST_PUSH(arena, bare, without_gaps(arena, row));
        }
    }
    LIST_EACH (const char *, line, lines) {
        const char *wanted = without_gaps(arena, *line);
        size_t at = *wanted ? 0 : rows.count;
        while (at < rows.count && !str_eq(bare.items[at], wanted))
            at++;
        LIST_PUSH(arena, mended, at < rows.count ? rows.items[at] : *line);
    }
    return mended;
}

static void replace_typed(Arena *arena, Mail *mail, Strings lines, size_t first, size_t end)
{
    Strings kept = {0};
    for (size_t i = 0; i < lines.count; i++)
        if (i < first || i >= end)
            LIST_PUSH(arena, kept, lines.items[i]);
    bool asked = line_with(arena, kept, "check") < kept.count;
    mail->typed = str_printf(arena, "%s%s", asked ? "" : "CHECK\n", str_join(arena, kept, "\n"));
    LIST_EACH (Aside, aside, mail->asides)
        aside->at = strlen(mail->typed);
}

static bool holds_scenario(Arena *arena, const char *text)
{
    size_t first, end;
    return text && (scenario_is_json(text)
                        ? strstr(text, "\"sides\"") != NULL
                        : scenario_find(arena, str_split(arena, text, '\n'), &first, &end));
}

/* An attachment's text comes last in what was typed. This is the line on which it begins. */
static size_t start_of_file(Arena *arena, Strings lines, const char *text)
{
    Strings own = str_words(arena, str_trim(arena, text), "\n");
    const char *opening = own.count ? without_gaps(arena, own.items[0]) : "";
    size_t at = 0;
    while (at < lines.count && !str_eq(without_gaps(arena, lines.items[at]), opening))
        at++;
    return at;
}

/* Such a line ends a scenario, and is not taken for the rest of its last sentence. */
static bool is_members_command(Arena *arena, const char *line)
{
    Strings words = str_words(arena, line_without_bullet(line), " .:");
    const char *two =
        str_join(arena, (Strings){words.items, words.count < 2 ? words.count : 2, 0}, "-");
    return *two && str_among(two, "check check-grid simulate simulate-it save-as start-game");
}

/* NULL if there is none. One that follows LOAD is for a game, and one in a message is for people.
 */
static const char *take_text(Arena *arena, Mail *mail, MailFiles files, Bytes raw)
{
    Strings lines = str_split(arena, mail->typed, '\n');
    size_t first = lines.count, end = 0,
           other = line_with(arena, lines, "load press announce narrate");
    LIST_EACH (MailFile, file, files) {
        if (holds_scenario(arena, file->text) &&
            other >= (first = start_of_file(arena, lines, file->text))) {
            replace_typed(arena, mail, lines, first, lines.count);
            return file->text;
        }
    }
    if (other < line_with(arena, lines, "new") || !scenario_find(arena, lines, &first, &end))
        return NULL;
    Strings celled = with_cells(arena, lines, raw);
    scenario_find(arena, celled, &first, &end);
    for (size_t at = first; at < end; at++)
        end = is_members_command(arena, lines.items[at]) ? at : end;
    replace_typed(arena, mail, lines, first,
                  end + (end < lines.count && line_is_end(arena, lines.items[end])));
    return str_join(arena, (Strings){celled.items + first, end - first, 0}, "\n");
}

/* The one that the scenario names, or else the largest that is not part of the mail's own look. */
static const MailFile *map_among(MailFiles files, const char *scenario)
{
    const MailFile *best = NULL;
    LIST_EACH (const MailFile, file, files) {
        bool named = scenario && *file->name && str_find_any_case(scenario, file->name);
        bool own = file->in_place && str_eq(file->name, "map.png");
        if (file->content.size && named && !own)
            return file;
        if (!file->in_place && file->content.size > (best ? best->content.size : 0))
            best = file;
    }
    return best;
}

static bool may_hold_scenario(const Mail *mail)
{
    return str_find_any_case(mail->typed, "new") || str_find_any_case(mail->typed, "check") ||
           str_find_any_case(mail->typed, "map") || strstr(mail->typed, "\"sides\"");
}

Enclosures submission_take(const Office *office, const Sender *sender, Mail *mail, Bytes raw)
{
    Arena *arena = office->arena;
    Enclosures enclosures = {0};
    if (mail->obstacle || !may_hold_scenario(mail))
        return enclosures;
    enclosures.files = mail_files(arena, raw);
    ScenarioRow row = {sender->from, take_text(arena, mail, enclosures.files, raw)};
    Strings lines = str_split(arena, mail->typed, '\n');
    if (!members_have(office, sender->from) || line_with(arena, lines, "check") == lines.count)
        return enclosures;
    const MailFile *map = map_among(
        enclosures.files, row.text ? row.text : db_submission(office->db, arena, row.owner).text);
    Failure failure = {.arena = arena};
    if (map) {
        row.picture = scan_keep(arena, map->content, &failure);
        failure_locate(&failure, unicode_one_line(arena, map->name, 100));
        mail->unread = (UnreadFiles){0};
    }
    enclosures.map_fault = failure.message;
    enclosures.only_a_map = row.picture && !row.text;
    if (row.text || row.picture)
        db_submit(office->db, &row, office->now);
    return enclosures;
}
