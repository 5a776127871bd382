/* START GAME name [FROM scenario] seat=address... [umpire=address] [option=value]... */
#include "daemon/campaign/battles.h"
#include "daemon/commands/verbs/club/authoring.h"
#include "daemon/commands/verbs/club/terms.h"

void verb_start_game(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    Arena *arena = office->arena;
    Strings words = terms_words(arena, statement->argument);
    if (words.count < 3 || str_eq(words.items[1], "=")) {
        verb_fault(request, statement, "write_as", "form:s",
                   "START GAME name seat=address seat=BOT");
        return;
    }
    bool named = str_among(words.items[1], "from");
    Work work = authoring_work(request, statement, named ? words.items[2] : NULL);
    if (!work.position)
        return;
    const char *name = str_without_end(arena, words.items[0], ":,");
    Failure failure = {.arena = arena};
    if (!start_check_name(office, name, &failure))
        verb_refuse(request, statement, &failure);
    Terms terms;
    terms_read(request, statement, work.position, words, named ? 3 : 1, "", &terms);
    Strings empty = grants_lacking(arena, terms.grants, work.position);
    LIST_EACH (Grant, grant, terms.grants)
        if (!grant->addresses.count && !grant->computer && !request_is_refused(request))
            LIST_PUSH(arena, empty, grant_name(arena, work.position, grant));
    if (empty.count)
        verb_fault(request, statement, "seats_empty", "known:j", json_strings(arena, empty));
    if (request_is_refused(request))
        return;
    const char *umpire = terms.names_umpire ? terms.umpire : request->sender.address;
    battles_start_game(office, &(NewGame){name, work.position,
                                          grants_seats(arena, terms.grants, work.position), umpire,
                                          start_options(office, terms.options, umpire),
                                          .map = work.row.picture});
    request_answer(request, "game_started",
                   json_pack(arena, "name:s about:s yours:b", name, work.position->title,
                             str_eq(umpire, request->sender.address)));
}
