package library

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
func (l *Library) Connect(server *online.Client) {
	if l.uploader != nil {
		l.uploader.Stop()
	}
	l.server = server
	l.uploader = nil
	if server != nil {
		l.uploader = online.StartUploader(server, l.queue, l.config.Now, l.config.Written)
		l.lastRecheck = l.Now()
	}
}

// Server returns the server's address, or "".
func (l *Library) Server() string {
	if l.server == nil {
		return ""
	}
	return l.server.Address
}

// Consent returns what a profile has said about the server. With none, it is No.
func (l *Library) Consent(profile identity.ID) online.Consent {
	if l.server == nil {
		return online.No
	}
	return online.Consent(l.PrefOf(profile, online.ConsentKey+l.Server()))
}

// Share says yes for the playing profile. That sends its best on each board, and every ranked
// run that it finishes from now on.
func (l *Library) Share() { l.ShareSince(l.now()) }

// ShareSince is Share, with the runs finished since a time in Unix milliseconds as well.
func (l *Library) ShareSince(since int64) {
	profile, server := l.Profile().ID, l.Server()
	if l.Consent(profile) == online.No { // the name may have changed meanwhile
		l.putPref(l.renameMark(profile, server))
	}
	// The uploader writes this one behind the library's back, so it is cleared whatever it seems to be.
	l.putPref(store.Pref{Profile: profile, Key: online.JoinedKey + server})
	l.SetPref(online.SinceKey+server, strconv.FormatInt(since, 10))
	l.putPref(store.Pref{Profile: profile, Key: online.ConsentKey + server, Value: string(online.Yes)})
	l.RecheckServer()
}

// Decline says no for the playing profile. What has yet to be sent stays on the device.
func (l *Library) Decline() { l.SetPref(online.ConsentKey+l.Server(), string(online.No)) }

// Leave declines, and deletes the playing profile's player from the server.
func (l *Library) Leave() *Pending[struct{}] {
	l.Decline()
	profile, uploader := l.Profile(), l.uploader
	return Ask(l, func(ctx context.Context, server *online.Client) (struct{}, error) {
		uploader.Forget(profile.ID)
		return struct{}{}, server.Leave(ctx, profile)
	})
}

// Uploader says how sharing is going. It is nil while there is no server.
func (l *Library) Uploader() *online.Uploader { return l.uploader }

// Delivered rises whenever the server has taken something.
func (l *Library) Delivered() int {
	if l.uploader == nil {
		return 0
	}
	return l.uploader.Delivered()
}

// RecheckServer asks the server what it lacks, and sends that.
func (l *Library) RecheckServer() {
	if l.uploader != nil {
		l.lastRecheck = l.Now()
		l.uploader.Recheck()
	}
}

// Resume is for when the player comes back to the window. Another may have played meanwhile, and
// a server that was out of reach may be back.
func (l *Library) Resume() {
	l.Refresh()
	if l.uploader == nil {
		return
	}
	isBehind := l.Consent(l.current) == online.Yes && !l.uploader.Overall(l.current).Done
	if isBehind || l.Now().Sub(l.lastRecheck).Abs() >= recheckInterval {
		l.RecheckServer()
	}
}

// Ask is Fetch from the server, for a profile that has said Yes.
func Ask[T any](l *Library, ask func(context.Context, *online.Client) (T, error)) *Pending[T] {
	server := l.server
	return Await(l, func() (T, error) { return ask(context.Background(), server) })
}

// includeInSharing sees that a ranked result counts as finished while sharing, if it was. It
// comes before the result is queued, so that a kill between the two cannot leave the result out.
func (l *Library) includeInSharing(result store.Result) {
	if l.Consent(result.Profile) != online.Yes {
		return
	}
	key := online.SinceKey + l.Server()
	since, err := strconv.ParseInt(l.PrefOf(result.Profile, key), 10, 64)
	if err != nil || since > result.FinishedAt { // the clock may have been put back
		l.SetPrefOf(result.Profile, key, strconv.FormatInt(result.FinishedAt, 10))
	}
}

func (l *Library) upload(result store.Result) {
	if result.Board != "" && l.Consent(result.Profile) == online.Yes {
		l.uploader.Add(result)
	}
}

// renameMarks returns the prefs that have a profile's name sent to every server that it shares with.
func (l *Library) renameMarks(profile identity.ID) []store.Pref {
	var marks []store.Pref
	for pref, value := range l.prefs {
		server, isConsent := strings.CutPrefix(pref.key, online.ConsentKey)
		if isConsent && pref.profile == profile && online.Consent(value) == online.Yes {
			marks = append(marks, l.renameMark(profile, server))
		}
	}
	return marks
}

func (l *Library) renameMark(profile identity.ID, server string) store.Pref {
	return store.Pref{Profile: profile, Key: online.RenamedKey + server, Value: strconv.FormatInt(l.now(), 10)}
}

// noteRemovals takes in that players have been deleted from the server, so that they are asked again.
func (l *Library) noteRemovals() {
	if l.uploader != nil && len(l.uploader.TakeRemoved()) > 0 {
		l.Refresh()
	}
}
