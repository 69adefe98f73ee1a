package userdata

import (
	"context"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/online"
	"pocketarcade/internal/store"
)

// KeepConsent returns what a profile has said about the server keeping its games: Yes, No or Unasked.
// It is No for a profile that does not share its scores.
func (d *Data) KeepConsent(profile identity.ID) online.Consent {
	if d.Consent(profile) != online.Yes {
		return online.No
	}
	switch d.keepState(profile) {
	case online.Yes, online.Kept:
		return online.Yes
	case online.Unasked:
		return online.Unasked
	default:
		return online.No
	}
}

func (d *Data) keepState(profile identity.ID) online.Consent {
	return online.Consent(d.PrefOf(profile, online.KeepKey+d.Server()))
}

// setKeepState always writes, because the uploader changes the state too.
func (d *Data) setKeepState(state online.Consent) {
	d.putPref(store.Pref{Profile: d.Profile().ID, Key: online.KeepKey + d.Server(), Value: string(state)})
}

// Keep has the server keep the playing profile's games.
func (d *Data) Keep() {
	d.setKeepState(online.Yes)
	d.RecheckServer()
}

// DeclineKeeping says no on this device. It leaves whatever the player's other devices have had kept.
func (d *Data) DeclineKeeping() { d.setKeepState(online.No) }

// StopKeeping has the server delete what it keeps of the playing profile, as soon as it can be reached.
func (d *Data) StopKeeping() {
	d.setKeepState(online.Stopping)
	d.RecheckServer()
}

// KeepNow ends without an error once the server has all the playing profile's games.
func (d *Data) KeepNow() *Pending[struct{}] {
	uploader := d.uploader
	profile := d.Profile().ID
	return Await(d, func() (struct{}, error) { return struct{}{}, uploader.KeepNow(context.Background(), profile) })
}

// NewCode replaces the playing profile's recovery code.
func (d *Data) NewCode() *Pending[struct{}] {
	uploader := d.uploader
	profile := d.Profile()
	return Await(d, func() (struct{}, error) { return struct{}{}, uploader.NewCode(context.Background(), profile) })
}

// Recover fetches the player who has a recovery code. They are among the profiles soon after it ends.
func (d *Data) Recover(code string) *Pending[identity.ID] {
	uploader := d.uploader
	return Await(d, func() (identity.ID, error) { return uploader.Recover(context.Background(), code) })
}

// noteUploader takes in what the uploader has stored, and tells it when there is more to keep.
func (d *Data) noteUploader() {
	if d.uploader == nil {
		return
	}
	if d.uploader.TakeWritten() {
		d.Refresh()
	}
	latest := d.queue.Latest()
	if latest != d.touched && d.KeepConsent(d.current) == online.Yes {
		d.touched = latest
		d.uploader.Touch()
	}
}

// ServerName returns what the server's owner calls it, or "" until the server has said. The first call asks it,
// which tells it nothing about any player.
func (d *Data) ServerName() string {
	if d.server == nil {
		return ""
	}
	if d.serverName == nil {
		d.serverName = Ask(d, func(ctx context.Context, server *online.Client) (string, error) {
			return server.Name(ctx)
		})
	}
	name, _, _ := d.serverName.Get()
	return name
}
