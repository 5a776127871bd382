#include "db/people.h"

#include "db/query.h"

static const char *const formats[] = {"html", "text", "json"};

PersonRow db_person(Db *db, Arena *arena, const char *address)
{
    const Column *row = query_row(
        db, arena, "SELECT zone, stopped, bounce, fruitless, format FROM person WHERE address = ?",
        "s", address);
    if (!row)
        return (PersonRow){.address = address};
    return (PersonRow){address,
                       row[0].text,
                       row[1].number,
                       row[2].text,
                       (int)row[3].number,
                       (MailFormat)column_choice(row[4], formats, COUNT_OF(formats))};
}

void db_save_person(Db *db, const PersonRow *person)
{
    query_change(db,
                 "INSERT INTO person (address, zone, stopped, bounce, fruitless, format)"
                 " VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE"
                 " SET zone = ?2, stopped = ?3, bounce = ?4, fruitless = ?5, format = ?6",
                 "ssisis", person->address, person->zone, person->stopped, person->bounce,
                 person->fruitless, formats[person->format]);
}
