#include "office/transfer.h"

#include "db/transfer.h"
#include "office/clock.h"
#include "office/fairness.h"

#include "office/publish.h"
#include "office/start.h"

Json *transfer_export(const Office *office, GameId game)
{
    return db_export_game(office->db, office->arena, game);
}

static Json *entry_for(const Game *game, const EntryRow *entry, Seat viewer)
{
    Arena *arena = game->office->arena;
    const Position *position = game_position(game, entry);
    View view = position ? referee_view(arena, position, game->row.finished ? SEAT_UMPIRE : viewer)
                         : (View){0};
    return json_pack(arena,
                     "number:l parent:l kind:s turn:i rules_version:i seed_hash:s secret_hash:s "
                     "played:j position:j",
                     entry->number, entry->parent, entry_kind_name(entry->kind), entry->turn,
                     entry->rules_version, fairness_seed_hash(arena, entry->seed),
                     fairness_seed_hash(arena, entry->secret_seed),
                     fairness_opened(game, entry, viewer),
                     position ? referee_save(arena, view.position) : NULL);
}

Json *transfer_export_for(const Game *game, Seat viewer)
{
    Arena *arena = game->office->arena;
    Entries line = game_lineage(game, game->row.published);
    Json *export = json_pack(arena, "herald_record:i name:s seat:s", 1, game->row.name,
                             viewer >= 0 ? game_seat(game, viewer)->name : NULL);
    LIST_EACH (EntryRow, entry, line)
        json_push(json_list(arena, export, "entry"), entry_for(game, entry, viewer));
    return export;
}

/* The schema has checked the rows; this checks what they say. */
static void check_imported(const Game *game, const Json *export)
{
    const Office *office = game->office;
    JSON_EACH (row, json_get(export, "entry")) {
        Arena *scratch = arena_new();
        Office brief = *office;
        brief.arena = scratch;
        Game copy = *game;
        copy.office = &brief;
        EntryRow entry = game_entry(&copy, json_get_number(row, "number", 0));
        const Position *position = game_position(&copy, &entry);
        if (position && (position->turn != entry.turn || position->rules != game->position->rules))
            failure_set(office->failure, FAILURE_DATA, "entry %lld does not go with its position",
                        (long long)entry.number);
        arena_free(scratch);
    }
    for (Seat seat = 0; seat < game_seat_count(game); seat++)
        if (json_get_number(
                json_find(json_get(export, "seat"), "name", game->position->seats.items[seat]),
                "number", -1) != seat)
            failure_set(office->failure, FAILURE_DATA, "its seats are not those of its position");
    Readers readers = game_readers(game);
    LIST_EACH (Reader, reader, readers)
        if (!str_eq(office_address(office, reader->address, office->failure), reader->address))
            failure_set(office->failure, FAILURE_DATA,
                        "an address in it is not bare and in lower case");
}

Game *transfer_import(const Office *office, const Json *export, const char *name)
{
    if (json_get(export, "herald_record"))
        failure_set(
            office->failure, FAILURE_DATA,
            "this is one seat's record, which lacks the game's secrets: export it without --seat");
    if (!name)
        name = json_get_string(json_first(json_get(export, "game")), "name");
    if (!name)
        failure_set(office->failure, FAILURE_DATA, "this is not a game that Herald exported");
    if (!name || failed(office->failure) || !start_check_name(office, name, office->failure))
        return NULL;
    GameId id = db_import_game(office->db, office->arena, export, name, office->failure);
    Game *game = id ? game_load(office, id) : NULL;
    if (game)
        check_imported(game, export);
    if (!game || failed(office->failure))
        return NULL;
    if (game->row.finished)
        return game;
    int64_t due_at = game->row.clock.due_at;
    if (!game->row.clock.stopped && due_at && due_at < office->now + DAY)
        clock_open(game);
    Readers readers = game_readers(game);
    LIST_EACH (Reader, reader, readers)
        publish_after_move(game, *reader);
    game->row.wake_at = WAKE_AT_ONCE;
    game_save(game);
    return game;
}
