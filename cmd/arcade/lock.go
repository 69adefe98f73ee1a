package main

import (
	"errors"

	"pocketarcade/internal/store"
	"pocketarcade/internal/userdata"
)

// pinFlag is for the commands that do what the lock guards.
type pinFlag struct {
	PIN string `name:"pin" help:"The PIN, if this device has a lock." env:"ARCADE_PIN" placeholder:"PIN"`
}

// check returns an error unless the lock lets the command go on.
func (f pinFlag) check(lock userdata.Lock) error {
	switch {
	case lock.Allows(f.PIN):
		return nil
	case f.PIN == "":
		return errors.New("this device has a lock; give its PIN with --pin or ARCADE_PIN")
	default:
		return errors.New("that is not the PIN; if it is forgotten, remove the lock in Settings")
	}
}

// checkStore is check for the lock that a store has.
func (f pinFlag) checkStore(saved store.Store) error {
	contents, err := saved.Load()
	if err != nil {
		return err
	}
	return f.check(userdata.LockIn(contents))
}
