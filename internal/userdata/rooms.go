package userdata

import (
	"context"

	"pocketarcade/internal/online"
	"pocketarcade/internal/online/live"
	"pocketarcade/internal/store"
)

// OpenRoom connects the playing profile to a room on the server, of which there must be one. It closes
// any room that was open. It fills in the server, the profile and the clock.
func (d *Data) OpenRoom(config live.Config) *live.Connection {
	d.CloseRoom()
	config.Server = d.server
	config.Profile = d.profileForRooms()
	config.Now = d.config.Now
	config.Changed = d.config.Written
	d.room = live.Open(config)
	d.allowRoom(config.Code)
	return d.room
}

// profileForRooms returns the playing one, which is about to be registered. If it shares scores some day,
// the boards must have the name that it has then.
func (d *Data) profileForRooms() store.Profile {
	profile := d.Profile()
	if d.Consent(profile.ID) != online.Yes {
		d.putPref(d.renameMark(profile.ID, d.Server()))
	}
	return profile
}

// IsInRoom reports whether a room is open.
func (d *Data) IsInRoom() bool { return d.room != nil }

// CloseRoom ends the connection to a room, if there is one.
func (d *Data) CloseRoom() {
	if d.room != nil {
		d.room.Close()
		d.room = nil
		d.forgetAllowedRoom()
	}
}

// AskAboutRooms is Ask for the playing profile's own player, who is registered first if need be. That
// is no yes to sharing scores.
func AskAboutRooms[T any](d *Data, ask func(context.Context, *online.Account) (T, error)) *Pending[T] {
	profile := d.profileForRooms()
	return Ask(d, func(ctx context.Context, server *online.Client) (answer T, err error) {
		account, err := server.RegisterForRooms(ctx, profile)
		if err != nil {
			return answer, err
		}
		return ask(ctx, account)
	})
}
