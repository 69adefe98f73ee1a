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
	return boards.Open(ctx, s.source(d))
}

// openExisting keeps a mistyped path from making an empty database.
func openExisting(ctx context.Context, source string) (*boards.Boards, error) {
	_, err := os.Stat(source)
	if err != nil && !strings.Contains(source, "://") {
		return nil, fmt.Errorf("there is no server's database at %s", source)
	}
	return boards.Open(ctx, source)
}
