package userdata

import (
	"context"

	"pocketarcade/internal/online"
	"pocketarcade/internal/online/live"
)

// OpenRoom connects the playing profile to a room on the server, of which there must be one. It closes
// any room that was open. It fills in the server, the profile and the clock.
func (d *Data) OpenRoom(config live.Config) *live.Connection {
	d.closeRoom()
	config.Server = d.server
	config.Profile = d.Profile()
	config.Now = d.config.Now
	config.Changed = d.config.Written
	d.room = live.Open(config)
	return d.room
}

func (d *Data) closeRoom() {
	if d.room != nil {
		d.room.Close()
		d.room = nil
	}
}

// AskAboutRooms is Ask for the playing profile's own player, who is registered first if need be. That
// is no yes to sharing scores.
func AskAboutRooms[T any](d *Data, ask func(context.Context, *online.Account) (T, error)) *Pending[T] {
	profile := d.Profile()
	return Ask(d, func(ctx context.Context, server *online.Client) (answer T, err error) {
		account, err := server.RegisterForRooms(ctx, profile)
		if err != nil {
			return answer, err
		}
		return ask(ctx, account)
	})
}
