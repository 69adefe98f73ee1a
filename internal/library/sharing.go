package library

import (
	"context"
	"math"
	"slices"
	"strings"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/online"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// Consent is a profile's answer about sharing scores with one server.
type Consent string

// Nothing at all is sent for a profile that has not said Yes.
const (
	Unasked Consent = ""
	Yes     Consent = "yes"
	No      Consent = "no"
)

const consentPrefix = "share."

// Connect chooses the server, or none. It sends only what is in the outbox.
func (l *Library) Connect(server *online.Client) {
	if l.courier != nil {
		l.courier.Stop()
	}
	if l.server, l.courier = server, nil; server != nil {
		l.courier = online.StartCourier(server, l.queue, l.config.Written)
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
func (l *Library) Consent(profile identity.ID) Consent {
	if l.server == nil {
		return No
	}
	return Consent(l.PrefOf(profile, consentPrefix+l.Server()))
}

// Share says yes for the playing profile, and sends its best on each board, with
// any other results that are named.
func (l *Library) Share(resultIDs ...string) {
	profile := l.Profile().ID
	if l.Consent(profile) == No {
		resultIDs = append(resultIDs, "") // the name, which may have changed meanwhile
	}
	l.SetPref(consentPrefix+l.Server(), string(Yes))
	var games []string
	for best := range l.bests {
		if game, _, _ := best.key.Parts(); best.profile == profile && !slices.Contains(games, game) {
			games = append(games, game)
		}
	}
	parcel, today := store.Parcel{Server: l.Server(), Profile: profile, QueuedAt: l.now()}, l.Today()
	l.queue.Add("", func(s store.Store) error {
		ids, err := bestResults(s, profile, games, today)
		for _, parcel.ResultID = range append(ids, resultIDs...) {
			if err == nil {
				err = s.PutParcel(parcel)
			}
		}
		return err
	})
	l.courier.Nudge()
}

func bestResults(s store.Store, profile identity.ID, games []string, today run.Day) (ids []string, err error) {
	bests := map[run.Board]store.Result{}
	for _, game := range games {
		history, err := s.History(profile, game, math.MaxInt32)
		if err != nil {
			return nil, err
		}
		for _, result := range history {
			day, isDaily := result.Board.Day()
			if result.Board != "" && (!isDaily || day == today) && result.Score >= bests[result.Board].Score {
				bests[result.Board] = result
			}
		}
	}
	for _, best := range bests {
		ids = append(ids, best.ID)
	}
	return ids, nil
}

// Decline says no for the playing profile, and withdraws what has yet to be sent.
func (l *Library) Decline() {
	profile, server := l.Profile().ID, l.Server()
	l.queue.Add("", func(s store.Store) error {
		waiting, err := s.Outbox(server)
		for _, parcel := range waiting {
			if err == nil && parcel.Profile == profile {
				err = s.DropParcel(parcel)
			}
		}
		return err
	})
	l.SetPref(consentPrefix+server, string(No))
}

// Leave declines, and deletes the playing profile's player from the server.
func (l *Library) Leave() *Pending[struct{}] {
	l.Decline()
	profile, courier := l.Profile(), l.courier
	return Ask(l, func(ctx context.Context, server *online.Client) (struct{}, error) {
		courier.Forget(profile.ID)
		return struct{}{}, server.Leave(ctx, profile)
	})
}

// Receipt says how sending a result went or, for "", sending the profile's name.
func (l *Library) Receipt(profile identity.ID, resultID string) online.Receipt {
	if l.courier == nil {
		return online.Receipt{}
	}
	return l.courier.Receipt(profile, resultID)
}

// LatestReceipt says how the last attempt to send anything went.
func (l *Library) LatestReceipt() online.Receipt {
	if l.courier == nil {
		return online.Receipt{}
	}
	return l.courier.Latest()
}

// Delivered rises whenever the server has taken something.
func (l *Library) Delivered() int {
	if l.courier == nil {
		return 0
	}
	return l.courier.Delivered()
}

// Ask is Fetch from the server, for a profile that has said Yes.
func Ask[T any](l *Library, ask func(context.Context, *online.Client) (T, error)) *Pending[T] {
	server := l.server
	return Await(l, func() (T, error) { return ask(context.Background(), server) })
}

// sendName queues a new name for every server that the profile shares with.
func (l *Library) sendName(profile identity.ID) {
	for pref, value := range l.prefs {
		if server, isConsent := strings.CutPrefix(pref.key, consentPrefix); isConsent && pref.profile == profile && Consent(value) == Yes {
			parcel := store.Parcel{Server: server, Profile: profile, QueuedAt: l.now()}
			l.queue.Add("", func(s store.Store) error { return s.PutParcel(parcel) })
		}
	}
	l.nudge()
}

func (l *Library) nudge() {
	if l.courier != nil {
		l.courier.Nudge()
	}
}
