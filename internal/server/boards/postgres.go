package boards

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"pocketarcade/internal/store/sqldb"
)

const postgresReaders = 8

var postgresDialect = strings.NewReplacer(
	"json_each(", "batch_rows(",
	" INTEGER", " BIGINT",
	" TEXT ", ` TEXT COLLATE "C" `,
	" BLOB", " BYTEA",
	" WITHOUT ROWID", "",
)

// postgresSession keeps plans on the indexes, even those made while the tables
// were empty. It also makes commits durable, and frees the write lock of an
// instance that has hung.
const postgresSession = `
	SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_hashjoin = off; SET enable_mergejoin = off;
	SET jit = off; SET plan_cache_mode = force_generic_plan;
	SET idle_in_transaction_session_timeout = '30s';
	SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`

// postgresStart supplies what SQLite has built in. ROWS 1 makes the planner loop
// over a batch and look each row up, and never the other way about.
const postgresStart = `
	CREATE TABLE schema_version AS SELECT 0 AS version;
	CREATE FUNCTION unhex(text) RETURNS bytea LANGUAGE sql IMMUTABLE AS $$ SELECT decode($1, 'hex') $$;
	CREATE FUNCTION batch_rows(jsonb) RETURNS TABLE (value jsonb) LANGUAGE plpgsql IMMUTABLE ROWS 1
		AS $$ BEGIN RETURN QUERY SELECT jsonb_array_elements($1); END $$;`

var postgresSchema = sqldb.Schema{
	Files: migrations,
	Lock:  `SELECT pg_advisory_xact_lock(hashtext('pocket arcade migrations'))`,
	Version: func(ctx context.Context, q sqldb.Querier) (int, error) {
		const exists = `SELECT count(*) FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'schema_version'`
		if tables, err := sqldb.Value[int](ctx, q, exists); err != nil || tables == 0 {
			return 0, err
		}
		return sqldb.Value[int](ctx, q, `SELECT version FROM schema_version`)
	},
	Script: func(migration string, version int) string {
		script := fmt.Sprintf("%s\nUPDATE schema_version SET version = %d;", postgresDialect.Replace(migration), version)
		if version == 1 {
			return postgresStart + script
		}
		return script
	},
}

func openPostgres(d *database, address string) error {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		return errors.New("not a PostgreSQL address such as postgres://user:password@host/database") // err may quote the password
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	pool := func(size int) *sql.DB {
		db := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(func(ctx context.Context, connection *pgx.Conn) error {
			_, err := connection.Exec(ctx, postgresSession)
			return err
		}))
		db.SetMaxOpenConns(size)
		db.SetMaxIdleConns(size)
		return db
	}
	d.name = fmt.Sprintf("PostgreSQL database %s at %s", config.Database, config.Host)
	d.writer, d.readers = pool(1), pool(postgresReaders)
	d.schema, d.dialect, d.snapshot = postgresSchema, postgresDialect, sql.LevelRepeatableRead
	d.begin, d.send = `BEGIN`, sendTogether
	return nil
}

func sendTogether(ctx context.Context, connection *sql.Conn, statements []statement) error {
	var batch pgx.Batch
	for _, s := range statements {
		if queued := batch.Queue(s.text, s.args...); s.fields != nil {
			queued.Query(func(r pgx.Rows) error { return s.scan(r) })
		}
	}
	return connection.Raw(func(raw any) error { return raw.(*stdlib.Conn).Conn().SendBatch(ctx, &batch).Close() })
}
