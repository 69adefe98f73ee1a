package userdata

import (
	"context"
	"strconv"
	"strings"
	"time"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/online"
	"pocketarcade/internal/store"
)

// recheckInterval is how often coming back to the window has the server asked what it lacks.
const recheckInterval = 5 * time.Minute

// Connect chooses the server, or none. Nothing is sent for a profile that has not said yes to it.
func (d *Data) Connect(server *online.Client) {
	if d.uploader != nil {
		d.uploader.Stop()
	}
	d.CloseRoom()
	d.server = server
	d.uploader = nil
	d.serverName = nil
	if server != nil {
		d.uploader = online.StartUploader(server, d.queue, d.config.Now, d.config.Written)
		d.lastRecheck = d.Now()
	}
}

// Server returns the server's address, or "".
func (d *Data) Server() string {
	if d.server == nil {
		return ""
	}
	return d.server.Address
}

// Consent returns what a profile has said about the server. With none, it is No.
func (d *Data) Consent(profile identity.ID) online.Consent {
	if d.server == nil {
		return online.No
	}
	return online.Consent(d.PrefOf(profile, online.ConsentKey+d.Server()))
}

// Share says yes for the playing profile. That sends its best on each board, and every ranked
// run that it finishes from now on. The same yes has its games kept, unless it has said no to that alone.
func (d *Data) Share() { d.ShareSince(d.now()) }

// ShareSince is Share, with the runs finished since a time in Unix milliseconds as well.
func (d *Data) ShareSince(since int64) {
	profile, server := d.Profile().ID, d.Server()
	if d.Consent(profile) == online.No { // the name may have changed meanwhile
		d.putPref(d.renameMark(profile, server))
	}
	hasDeclinedKeeping := d.keepState(profile) == online.No || d.keepState(profile) == online.Stopping
	if d.Consent(profile) == online.Unasked || !hasDeclinedKeeping {
		d.setKeepState(online.Yes)
	}
	// The uploader writes this one behind Data's back, so it is cleared whatever it seems to be.
	d.putPref(store.Pref{Profile: profile, Key: online.JoinedKey + server})
	d.SetPref(online.SinceKey+server, strconv.FormatInt(since, 10))
	d.putPref(store.Pref{Profile: profile, Key: online.ConsentKey + server, Value: string(online.Yes)})
	d.RecheckServer()
}

// Decline says no for the playing profile. What has yet to be sent stays on the device.
func (d *Data) Decline() { d.SetPref(online.ConsentKey+d.Server(), string(online.No)) }

// Leave declines, and deletes the playing profile's player from the server.
func (d *Data) Leave() *Pending[struct{}] {
	d.Decline()
	profile, uploader := d.Profile(), d.uploader
	return Ask(d, func(ctx context.Context, server *online.Client) (struct{}, error) {
		uploader.Forget(profile.ID)
		return struct{}{}, server.Leave(ctx, profile)
	})
}

// Uploader says how sharing is going. It is nil while there is no server.
func (d *Data) Uploader() *online.Uploader { return d.uploader }

// Delivered rises whenever the server has taken something.
func (d *Data) Delivered() int {
	if d.uploader == nil {
		return 0
	}
	return d.uploader.Delivered()
}

// RecheckServer asks the server what it lacks, and sends that.
func (d *Data) RecheckServer() {
	if d.uploader != nil {
		d.lastRecheck = d.Now()
		d.uploader.Recheck()
	}
}

// Resume is for when the player comes back to the window. Another may have played meanwhile, and
// a server that was out of reach may be back.
func (d *Data) Resume() {
	d.Refresh()
	if d.room != nil {
		d.room.Nudge()
	}
	if d.uploader == nil {
		return
	}
	if d.serverName != nil && d.ServerName() == "" {
		d.serverName = nil
	}
	isBehind := d.Consent(d.current) == online.Yes && !d.uploader.Overall(d.current).Done
	// A kept player may have been playing on another device.
	if isBehind || d.KeepConsent(d.current) == online.Yes || d.Now().Sub(d.lastRecheck).Abs() >= recheckInterval {
		d.RecheckServer()
	}
}

// Ask is Fetch from the server, for a profile that has said Yes.
func Ask[T any](d *Data, ask func(context.Context, *online.Client) (T, error)) *Pending[T] {
	server := d.server
	return Await(d, func() (T, error) { return ask(context.Background(), server) })
}

// includeInSharing sees that a ranked result counts as finished while sharing, if it was. It
// comes before the result is queued, so that a kill between the two cannot leave the result out.
func (d *Data) includeInSharing(result store.Result) {
	if d.Consent(result.Profile) != online.Yes {
		return
	}
	key := online.SinceKey + d.Server()
	since, err := strconv.ParseInt(d.PrefOf(result.Profile, key), 10, 64)
	if err != nil || since > result.FinishedAt { // the clock may have been put back
		d.SetPrefOf(result.Profile, key, strconv.FormatInt(result.FinishedAt, 10))
	}
}

func (d *Data) upload(result store.Result) {
	if online.IsForServer(result.Board) && d.Consent(result.Profile) == online.Yes {
		d.uploader.Add(result)
	}
}

// renameMarks returns the prefs that have a profile's name sent to every server that it shares with.
func (d *Data) renameMarks(profile identity.ID) []store.Pref {
	var marks []store.Pref
	for pref, value := range d.prefs {
		server, isConsent := strings.CutPrefix(pref.key, online.ConsentKey)
		if isConsent && pref.profile == profile && online.Consent(value) == online.Yes {
			marks = append(marks, d.renameMark(profile, server))
		}
	}
	return marks
}

func (d *Data) renameMark(profile identity.ID, server string) store.Pref {
	return store.Pref{Profile: profile, Key: online.RenamedKey + server, Value: strconv.FormatInt(d.now(), 10)}
}
