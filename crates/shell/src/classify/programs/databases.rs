//! Database clients and migration tools.

use protocol::ReasonKind::*;

use super::{HARMLESS, Language, Program, Role::*, Style, program};

const FILE_DATABASE: Program = program("sqlite3 duckdb")
    .style(Style::Words)
    .language(Language::Sql)
    .options(Code, "-cmd -c -s")
    .options(Read, "-init")
    .options(Text, "-separator -newline -nullvalue");

pub const PROGRAMS: &[Program] = &[
    // These work on a file, so only what their code says is risky.
    FILE_DATABASE.when(":memory:").operands(&[Text, Code]),
    FILE_DATABASE.when("-readonly").operands(&[Read, Code]),
    FILE_DATABASE.operands(&[Write, Code]),
    program("sqlite-utils").rules(&[("drop-*", DeletesData)]),
    program("psql pgcli")
        .operands(&[Text])
        .options(Text, "-c")
        .options(Read, "-f --file")
        .options(Write, "-o")
        .rules(&[("", UsesDatabase)]),
    program(
        "mysql mariadb mycli mysqladmin mongo mongosh redis-cli valkey-cli sqlcmd sqlplus cqlsh clickhouse
         clickhouse-client cockroach influx etcdctl snowsql usql cypher-shell createdb dropdb createuser dropuser
         kafka-topics kafka-topics.sh rabbitmqctl",
    )
    .operands(&[Text])
    .rules(&[("", UsesDatabase)]),
    program("pg_restore mongorestore mongoimport mysqlimport pgloader")
        .operands(&[MayRead])
        .rules(&[("", UsesDatabase)]),
    program("pg_dump pg_dumpall mysqldump mongodump mongoexport pg_isready").rules(&[("", UsesNetwork)]),
    program("pg_ctl pg_ctlcluster pg_dropcluster").rules(&[("status", HARMLESS), ("", ChangesSystem)]),
    program(
        "alembic flyway liquibase dbmate goose sqlx diesel knex sequelize sequelize-cli typeorm prisma drizzle-kit dbt",
    )
    .rules(&[
        (
            "help|init|new|generate|format|validate|revision|history|heads|compile|parse|*:generate|migrate:make",
            HARMLESS,
        ),
        ("*", UsesDatabase),
    ]),
    program("django-admin manage.py flask artisan").operands(&[Task]).rules(&[("db upgrade|downgrade", UsesDatabase)]),
];
