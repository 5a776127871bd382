#include "base/os/file.h"
#include "daemon/cli/commands.h"
#include "daemon/cli/shell_request.h"
#include "daemon/commands/verbs/verbs.h"
#include "daemon/home/library.h"
#include "daemon/report/picture/scan.h"
#include "daemon/run/advance.h"
#include "daemon/run/restoring.h"
#include "rules/core/language/language.h"

/* By mail a position follows LOAD. Here a file's name does, and the file is put in its place. */
static const char *text_of(const Call *call)
{
    Arena *arena = call->arena;
    Strings words = {call->words.items + 1, call->words.count - 1, 0};
    if (words.count == 1 && str_eq(words.items[0], "-"))
        return file_read_text(arena, "-", (size_t)2 * POSITION_MOST_KIB, call->failure);
    if (words.count == 1 && str_starts_any_case(words.items[0], "load "))
        words = str_words(arena, words.items[0], " ");
    if (words.count < 2 || !str_among(words.items[0], "load") || words.items[1][0] == '{')
        return str_join(arena, (Strings){call->words.items + 1, call->words.count - 1, 0}, " ");
    const char *position = file_read_text(arena, words.items[1], POSITION_MOST_KIB, call->failure);
    const char *reason = str_join(arena, (Strings){words.items + 2, words.count - 2, 0}, " ");
    if (position && !scenario_is_json(position)) {
        const Position *read =
            library_load_or_file((Library){arena}, words.items[1], NULL, call->failure);
        return read ? str_printf(arena, "LOAD %s\n%s", reason, scenario_text(arena, read)) : NULL;
    }
    const Json *json = position ? json_parse_edited(arena, position, call->failure) : NULL;
    if (position)
        failure_locate(call->failure, words.items[1]);
    return json ? str_printf(arena, "LOAD %s\n%s", reason, json_print(arena, json)) : NULL;
}

/* What a mail would have attached is a file at the shell. */
static void enclose_map(Request *request)
{
    Arena *arena = request->office->arena;
    MailFile file = {request->game->position->map};
    if (file.name && !str_eq(file.name, request->game->published->map) &&
        file_read(arena, path_join(arena, ".", file.name), (size_t)SCAN_MOST_MIB * 1024 * 1024,
                  &file.content, &(Failure){.arena = arena}))
        LIST_PUSH(arena, request->enclosures.files, file);
}

static void run(const Call *call, const Office *office)
{
    const char *text = text_of(call);
    if (!text)
        return;
    restoring_begin(office);
    db_begin(office->db);
    Game *game = game_load_named(office, call->words.items[0]);
    if (game && game->row.moved_to) {
        failure_set(call->failure, FAILURE_DATA, "%s has moved to %s, and is closed here",
                    game->row.name, game->row.moved_to);
        game = NULL;
    }
    if (!game) {
        office_settle(office);
        return;
    }
    if (game->row.restored) {
        restoring_renew(game);
        game_wake(game);
    }
    Request request =
        request_new(office, game, (Reader){ROLE_UMPIRE, SEAT_NOBODY, NULL}, PROOF_CONFIRMED);
    shell_request_run(&request, text);
    enclose_map(&request);
    maps_follow(&request);
    if (shell_request_settle(&request) && request.acts)
        advance_game(office, game->row.id, 0);
}

const Command umpire_command = {
    .name = "umpire",
    .summary = "Give an umpire's command, in the same words as by mail",
    .usage = "NAME WORDS...",
    .help = "'herald umpire NAME HELP' lists the commands. None asks for CONFIRM here. A bad\n"
            "one exits 65 and changes nothing. Any mail goes with the next run.\n\n"
            "  herald umpire ford PLACE Kn1 D5 BECAUSE the map was wrong\n"
            "  herald umpire ford ORDERS FOR red 'MOVE Kn1 E4; ATTACK Kn1 Ps1'\n"
            "  herald umpire ford LOAD edited.json\n"
            "  herald umpire ford - < commands.txt\n",
    .fewest_words = 2,
    .most_words = SIZE_MAX,
    .verbatim = true,
    .run_at_home = run,
};
