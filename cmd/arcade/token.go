package main

import (
	"errors"
	"fmt"
)

type tokenCommand struct{ pinFlag }

func (c *tokenCommand) Run(d *device) error {
	server, err := d.server()
	if err != nil {
		return err
	}
	if server == nil {
		return usageError{errors.New("token needs --server URL, or ARCADE_SERVER")}
	}
	lib, err := d.openData(func() {})
	if err != nil {
		return err
	}
	profile := lib.Profile()
	lock := lib.Lock()
	isLittle := lib.IsLittle(profile.ID)
	markUsed(lib)
	if err := lib.Close(); err != nil { // a profile made just now must be on disk before a server knows it
		return err
	}
	if err := c.check(lock); err != nil {
		return err
	}
	if isLittle { // A token is what posts scores.
		return fmt.Errorf("%s is a Little player, whose runs stay off the boards; switch to another", profile.Name)
	}
	ctx, stop := interruptible()
	defer stop()
	account, err := server.Register(ctx, profile)
	if err != nil {
		return fmt.Errorf("%s: %w", server.Address, err)
	}
	fmt.Println(account.Token)
	return nil
}
