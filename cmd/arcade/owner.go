package main

import (
	"context"

	"pocketarcade/internal/server/boards"
)

// serverName is a server's name on the command line.
type serverName string

// UnmarshalText refuses a bad name while the command line is being read.
func (n *serverName) UnmarshalText(text []byte) error {
	name, err := boards.CheckServerName(string(text))
	*n = serverName(name)
	return err
}

// store leaves the stored name alone if none was given.
func (n serverName) store(ctx context.Context, db *boards.Boards) error {
	if n == "" {
		return nil
	}
	return db.SetServerName(ctx, string(n))
}
