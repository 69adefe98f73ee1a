// Package boards keeps a server's players and scores in SQLite or PostgreSQL.
// It holds no state of its own, so any number of processes can share a database.
package boards

import (
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"strings"
	"time"

	"pocketarcade/internal/store/sqldb"
)

//go:embed migrations/*.sql
var migrations embed.FS

// Reasons for which a request is refused. Any other error is the database's.
var (
	ErrNotFound = errors.New("not found")
	ErrBanned   = errors.New("this player is banned from the boards")
	ErrNotOwner = errors.New("that score is another player's")
	ErrBarred   = errors.New("was taken off the boards, and cannot be sent again")
	ErrVariant  = errors.New("was sent before with other inputs, and the first one counts")
)

// Boards is safe for concurrent use. A write that returns nil is on disk.
type Boards struct {
	// Now may be replaced before first use.
	Now func() time.Time

	database
	submissions batcher[*submission]
	logins      batcher[*login]
	pages       batcher[*pageRequest]
	rankings    batcher[*rankRequest]
	probes      batcher[struct{}]
	// probed is when a health check last wrote. Only the batcher of probes uses it.
	probed time.Time
}

func newBoards() *Boards {
	b := &Boards{Now: time.Now}
	b.submissions.do = b.submitAll
	b.logins.do = b.loginAll
	b.pages.do = b.pageAll
	b.rankings.do = b.rankAll
	b.probes.do = b.probe
	return b
}

// Open connects to a SQLite file or a postgres:// address, making and migrating its tables as needed.
func Open(ctx context.Context, source string) (*Boards, error) {
	open := openSQLite
	if scheme, _, isAddress := strings.Cut(source, "://"); isAddress && (scheme == "postgres" || scheme == "postgresql") {
		open = openPostgres
	} else if isAddress {
		return nil, fmt.Errorf("%.16s:// is not supported: give a SQLite file or a postgres:// address", scheme)
	}
	b := newBoards()
	if err := open(&b.database, source); err != nil {
		return nil, err
	}
	if err := b.prepare(ctx); err != nil {
		_ = b.Close()
		return nil, fmt.Errorf("%s: %w", b.name, err)
	}
	return b, nil
}

func (b *Boards) prepare(ctx context.Context) error {
	if err := b.refuseStranger(ctx); err != nil {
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
	return b.exec(ctx, `UPDATE server SET id = $1 WHERE id = ''`, rand.Text())
}

// refuseStranger keeps the server's migrations off another kind of database that
// counts its own, such as a device's.
func (b *Boards) refuseStranger(ctx context.Context) error {
	version, err := b.schema.Version(ctx, b.writer)
	if err != nil || version == 0 {
		return sqldb.Explain(err)
	}
	// This asks the writer, since a second connection would stop a change of journal.
	if _, err := sqldb.Value[int](ctx, b.writer, `SELECT count(*) FROM server`); err != nil {
		return fmt.Errorf("not a score server's database: %w", err)
	}
	return nil
}

// ID returns the random name that tells this server from every other.
func (b *Boards) ID(ctx context.Context) (string, error) {
	return value[string](ctx, b, `SELECT id FROM server`)
}

// SwapAddress records where players reach the server, and returns where they did.
func (b *Boards) SwapAddress(ctx context.Context, address string) (previous string, err error) {
	if previous, err = value[string](ctx, b, `SELECT address FROM server`); err != nil || previous == address {
		return previous, err
	}
	return previous, b.exec(ctx, `UPDATE server SET address = $1`, address)
}

func (b *Boards) now() int64 { return b.Now().UnixMilli() }
