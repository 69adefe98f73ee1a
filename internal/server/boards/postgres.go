package boards

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"

	"pocketarcade/internal/store/sqldb"
)

const (
	postgresReaders        = 8
	postgresConnectTimeout = 5 * time.Second
)

// postgresSession is run on each new connection.
const postgresSession = `
	-- An instance that hangs in a transaction must not hold the write lock for ever.
	SET idle_in_transaction_session_timeout = '30s';

	-- On a long ladder PostgreSQL overestimates the rank query, and takes far longer to compile it than to run it.
	SET jit = off;

	-- A commit must be on disk before it is reported. A stricter setting than "on" is left alone.
	SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';`

func openPostgres(address string) (*database, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil {
		// The parser's own error is left out, because it may quote the password.
		return nil, errors.New("not a PostgreSQL address such as postgres://user:password@host/database")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = postgresConnectTimeout
	}
	return &database{
		name:    fmt.Sprintf("PostgreSQL database %s at %s", config.Database, config.Host),
		writer:  postgresPool(config, 1),
		readers: postgresPool(config, postgresReaders),
		schema: sqldb.Schema{
			Files:   migrations,
			Folder:  "migrations/postgres",
			Lock:    `SELECT pg_advisory_xact_lock(hashtext('pocket arcade migrations'))`,
			Version: postgresVersion,
			Script:  postgresMigrationScript,
		},
		writeLock:   `SELECT id FROM server FOR UPDATE`,
		snapshot:    sql.LevelRepeatableRead,
		rowsQuery:   unnestedRows,
		sizeQuery:   `SELECT pg_database_size(current_database())`,
		tablesQuery: `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`,
	}, nil
}

func postgresPool(config *pgx.ConnConfig, size int) *sql.DB {
	setUpSession := func(ctx context.Context, connection *pgx.Conn) error {
		_, err := connection.Exec(ctx, postgresSession)
		return err
	}
	pool := stdlib.OpenDB(*config, stdlib.OptionAfterConnect(setUpSession))
	pool.SetMaxOpenConns(size)
	pool.SetMaxIdleConns(size)
	return pool
}

func postgresVersion(ctx context.Context, q sqldb.Querier) (int, error) {
	hasTable, err := sqldb.Value[bool](ctx, q, `
		SELECT EXISTS (
			SELECT 1 FROM pg_tables WHERE schemaname = current_schema() AND tablename = 'schema_version'
		)`)
	if err != nil || !hasTable {
		return 0, err
	}
	return sqldb.Value[int](ctx, q, `SELECT version FROM schema_version`)
}

func postgresMigrationScript(migration string, version int) string {
	return fmt.Sprintf("%s\nUPDATE schema_version SET version = %d;", migration, version)
}
