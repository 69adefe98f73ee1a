package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"pocketarcade/internal/server/boards"
)

const serverFile = "server.db"

// serverDatabase is the flag that serve and admin share.
type serverDatabase struct {
	DB string `help:"${dbHelp}" env:"ARCADE_DB" placeholder:"PATH|URL"`
}

func (s serverDatabase) source(d *device) string {
	return cmp.Or(s.DB, filepath.Join(d.folder(), serverFile))
}

func (s serverDatabase) open(ctx context.Context, d *device) (*boards.Boards, error) {
	return boards.OpenAfter(ctx, s.source(d), func(old *boards.Boards) {
		// An upgrade is a single transaction, so it is safe to go on with no backup.
		if err := s.backUpBeforeUpgrade(ctx, d, old); err != nil {
			say("warning: cannot back up the database before upgrading it: " + err.Error())
		}
	})
}

// openExisting keeps a mistyped path from making an empty database.
func (s serverDatabase) openExisting(ctx context.Context, d *device) (*boards.Boards, error) {
	source := s.source(d)
	_, err := os.Stat(source)
	if err != nil && !strings.Contains(source, "://") {
		return nil, fmt.Errorf("there is no server's database at %s", source)
	}
	return s.open(ctx, d)
}
