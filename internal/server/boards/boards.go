// Package boards keeps a server's players and scores in SQLite or PostgreSQL.
// It holds no state of its own, so any number of processes can share a database.
//
// Each kind of database has its own folder of migrations. Queries are written once, in SQL that both accept.
// To add a table, give both folders a migration with the next number, and list the table in copy.go so that
// backups have it. Read with [queryAll] and [queryOne], and write inside [database.write].
package boards

import (
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/store/sqldb"
)

//go:embed migrations
var migrations embed.FS

// Reasons for which a request is refused. Any other error is the database's.
var (
	ErrNotFound     = errors.New("not found")
	ErrBanned       = errors.New("this player is banned from the boards")
	ErrNotOwner     = errors.New("that score is another player's")
	ErrBarred       = errors.New("was taken off the boards, and cannot be sent again")
	ErrInputsDiffer = errors.New("was sent before with other inputs, and the first one counts")
	ErrClosed       = errors.New("the server is closed to new players")
	ErrNameLocked   = errors.New("the owner has set this player's name")
	ErrTermTaken    = msg.Error("owner.term.taken", "there is a term of that name already")
)

// Cause is a failure of the database in plain words, such as a full disk. It is safe to show to anyone.
type Cause = sqldb.Cause

// Boards is safe for concurrent use. A write that returns nil is on disk.
type Boards struct {
	// Now may be replaced before first use.
	Now func() time.Time

	*database
	submissions      batcher[*submission]
	pageRequests     batcher[*pageRequest]
	rankRequests     batcher[*rankRequest]
	revisionRequests batcher[*string]
	tokenRequests    batcher[*tokenRequest]
	healthChecks     batcher[struct{}]
	// lastProbe is when a health check last wrote. Only [Boards.probe] uses it.
	lastProbe time.Time
}

func newBoards(db *database) *Boards {
	b := &Boards{Now: time.Now, database: db}
	b.submissions.process = b.submitBatch
	b.pageRequests.process = b.readPages
	b.rankRequests.process = b.rankBatch
	b.revisionRequests.process = b.readRevision
	b.tokenRequests.process = b.findTokens
	b.healthChecks.process = b.probe
	return b
}

// Open connects to a SQLite file or a postgres:// address, making and migrating its tables as needed.
func Open(ctx context.Context, source string) (*Boards, error) {
	return OpenAfter(ctx, source, func(*Boards) {})
}

// OpenAfter is [Open] that first calls beforeUpgrade, if an earlier release wrote the database. At that point
// only [Boards.ID], [Boards.Size] and [Boards.BackUp] may be used.
func OpenAfter(ctx context.Context, source string, beforeUpgrade func(*Boards)) (*Boards, error) {
	db, err := connect(source)
	if err != nil {
		return nil, err
	}
	b := newBoards(db)
	if b.needsUpgrade(ctx) {
		beforeUpgrade(b)
		// An open reader would stop SQLite from changing its journal mode, and PostgreSQL's have cached plans.
		b.closeIdleReaders()
	}
	if err := b.migrate(ctx); err != nil {
		_ = b.Close()
		return nil, fmt.Errorf("%s: %w", b.name, err)
	}
	if !strings.Contains(source, "://") {
		makePrivate(source)
	}
	return b, nil
}

func connect(source string) (*database, error) {
	scheme, _, isAddress := strings.Cut(source, "://")
	switch {
	case !isAddress:
		return openSQLite(source)
	case scheme == "postgres", scheme == "postgresql":
		return openPostgres(source)
	}
	return nil, fmt.Errorf("%.16s:// is not supported: give a SQLite file or a postgres:// address", scheme)
}

// needsUpgrade is false for a database that is new or unreadable. [Boards.migrate] deals with those.
func (b *Boards) needsUpgrade(ctx context.Context) bool {
	version, err := b.schema.Version(ctx, b.writer)
	if err != nil || version == 0 {
		return false
	}
	names, err := fs.Glob(migrations, b.schema.Folder+"/*.sql")
	return err == nil && version < len(names) && b.checkIsServerDatabase(ctx) == nil
}

// migrate brings the tables up to date, and gives a new server its id.
func (b *Boards) migrate(ctx context.Context) error {
	if err := b.checkIsServerDatabase(ctx); err != nil {
		return err
	}
	if err := b.schema.Migrate(ctx, b.writer); err != nil {
		return err
	}
	id, err := b.ID(ctx)
	if err != nil {
		return err
	}
	if id != "" {
		return nil
	}
	return b.writeOne(ctx, `UPDATE server SET id = $1 WHERE id = ''`, rand.Text())
}

// checkIsServerDatabase keeps the server's migrations away from another kind of database, such as a device's.
func (b *Boards) checkIsServerDatabase(ctx context.Context) error {
	version, err := b.schema.Version(ctx, b.writer)
	if err != nil {
		return sqldb.Explain(err)
	}
	if version == 0 {
		return nil
	}
	// This uses the writer, because a second connection would stop SQLite from changing its journal mode.
	_, err = sqldb.Value[int](ctx, b.writer, `SELECT count(*) FROM server`)
	if err != nil {
		return fmt.Errorf("not a score server's database: %w", err)
	}
	return nil
}

// ID returns the random name that tells this server from every other.
func (b *Boards) ID(ctx context.Context) (string, error) {
	return queryValue[string](ctx, b, `SELECT id FROM server`)
}

// SwapAddress records the address at which players reach the server, and returns the one recorded before.
func (b *Boards) SwapAddress(ctx context.Context, address string) (previous string, err error) {
	previous, err = queryValue[string](ctx, b, `SELECT address FROM server`)
	if err != nil || previous == address {
		return previous, err
	}
	return previous, b.writeOne(ctx, `UPDATE server SET address = $1`, address)
}

func (b *Boards) nowMillis() int64 { return b.Now().UnixMilli() }
