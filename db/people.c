#include "db/people.h"

#include "db/query.h"

PersonRow db_person(Db *db, Arena *arena, const char *address)
{
    const Column *row = query_row(
        db, arena, "SELECT zone, stopped, bounce, fruitless FROM person WHERE address = ?", "s",
        address);
    if (!row)
        return (PersonRow){.address = address};
    return (PersonRow){address, row[0].text, row[1].number, row[2].text, (int)row[3].number};
}

void db_save_person(Db *db, const PersonRow *person)
{
    query_change(db,
                 "INSERT INTO person (address, zone, stopped, bounce, fruitless)"
                 " VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE"
                 " SET zone = ?2, stopped = ?3, bounce = ?4, fruitless = ?5",
                 "ssisi", person->address, person->zone, person->stopped, person->bounce,
                 person->fruitless);
}
