package online

import (
	"context"
	"errors"
	"math"
	"strconv"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// ErrUnsaved says that scores are waiting for the device, not for the server.
var ErrUnsaved = msg.Error("online.unsaved", "a score is sent once this device has saved it")

// errWithdrawn ends the work for a profile that is not sharing any more.
var errWithdrawn = errors.New("sharing has been turned off")

// player is a profile that has been compared with the server.
type player struct {
	account *Account
	waiting []store.Result
	// keeper is nil unless the server keeps their games.
	keeper *keeper
}

// update sends the server what it lacks of one profile.
func (u *Uploader) update(ctx context.Context, profile store.Profile, contents store.Contents) (err error) {
	p := u.players[profile.ID]
	// After a failure the server may have been restored, replaced or updated. The player is
	// put back only if all goes well, so that the next attempt compares again.
	delete(u.players, profile.ID)
	if p == nil {
		p, err = u.compare(ctx, profile, contents)
		if err != nil {
			return err
		}
	}
	if err := u.sendName(ctx, p.account, profile, contents); err != nil {
		return err
	}
	if err := u.sendResults(ctx, p); err != nil {
		return err
	}
	if err := u.updateKept(ctx, p, profile, contents); err != nil {
		return err
	}
	u.players[profile.ID] = p
	return nil
}

// compare finds which of a profile's results the server lacks.
func (u *Uploader) compare(ctx context.Context, profile store.Profile, contents store.Contents) (*player, error) {
	account, known, err := u.signIn(ctx, profile, contents)
	if err != nil {
		return nil, err
	}
	u.noteKnown(profile.ID, known)

	results, err := resultsOf(u.queue, profile.ID)
	if err != nil {
		return nil, err
	}
	since, err := strconv.ParseInt(contents.Pref(profile.ID, SinceKey+u.client.Address), 10, 64)
	if err != nil {
		since = math.MaxInt64 // no run has been finished while sharing
	}
	return &player{account: account, waiting: wanted(results, since, run.DayOf(u.now()))}, nil
}

// signIn registers a profile if it must, and returns the runs that the server has of it.
func (u *Uploader) signIn(
	ctx context.Context, profile store.Profile, contents store.Contents,
) (*Account, map[string]bool, error) {
	account, err := u.client.account(ctx, profile.Secret)
	if err != nil {
		return nil, nil, err
	}
	joined := store.Pref{Profile: profile.ID, Key: JoinedKey + u.client.Address, Value: account.server.ID}
	hasJoined := contents.Pref(profile.ID, joined.Key) == joined.Value

	if !hasJoined {
		if err := account.register(ctx, profile); err != nil {
			return nil, nil, err
		}
		if err := u.queue.Use(func(s store.Store) error { return s.PutPref(joined) }); err != nil {
			return nil, nil, err
		}
	}
	known, err := account.knownRuns(ctx)
	if isRefusal(err, statusUnauthorized) {
		if err := u.rejoin(ctx, account, profile); err != nil {
			return nil, nil, err
		}
		known, err = account.knownRuns(ctx)
	}
	return account, known, err
}

// rejoin registers a profile whose token the server has forgotten, unless the player has been
// deleted from it. Someone meant that, so it takes a new yes from the player to undo it.
func (u *Uploader) rejoin(ctx context.Context, account *Account, profile store.Profile) error {
	exists, err := account.exists(ctx)
	if err != nil {
		return err
	}
	if exists {
		return account.register(ctx, profile)
	}
	// Another server may have taken the address since the first request, and never have had the player.
	latest, err := u.client.account(ctx, profile.Secret)
	if err != nil {
		return err
	}
	if latest.server != account.server {
		return errRacing
	}
	unasked := store.Pref{Profile: profile.ID, Key: ConsentKey + u.client.Address}
	if err := u.swapPref(unasked, string(Yes)); err != nil {
		return err
	}
	u.noteRemoved(profile.ID)
	return errWithdrawn
}

// swapPref leaves a pref alone if it has changed since it was read.
func (u *Uploader) swapPref(pref store.Pref, old string) error {
	err := u.queue.Use(func(s store.Store) error { return s.SwapPref(pref, old) })
	if errors.Is(err, store.ErrOvertaken) {
		return nil
	}
	return err
}

func (u *Uploader) sendName(ctx context.Context, to *Account, profile store.Profile, contents store.Contents) error {
	key := RenamedKey + u.client.Address
	renamed := contents.Pref(profile.ID, key)
	if renamed == "" {
		return nil
	}
	err := to.Rename(ctx, profile.Name)
	if err != nil && !isPermanent(err) {
		return err
	}
	u.noteName(profile.ID, err)
	return u.swapPref(store.Pref{Profile: profile.ID, Key: key}, renamed)
}

func (u *Uploader) sendResults(ctx context.Context, p *player) error {
	var ban error
	for _, result := range p.waiting {
		if u.Receipt(result.Profile, result.RunID).Done {
			continue
		}
		if !p.account.hasBoardsFor(result.Game) {
			u.noteNoBoard(result)
			continue
		}
		if ban != nil {
			u.noteRun(result, ban)
			continue
		}
		file, err := u.fileToSend(result.Profile, result.ID)
		if err != nil {
			return err
		}
		if file == nil { // the store refused it, as another window had played the run on
			continue
		}
		err = p.account.Submit(ctx, file)
		if err != nil && !isPermanent(err) {
			return err
		}
		if isRefusal(err, statusForbidden) {
			ban = err
		}
		u.noteRun(result, err)
	}
	p.waiting = nil
	return nil
}

// fileToSend looks at the profile's consent again, since it may be withdrawn at any moment.
func (u *Uploader) fileToSend(profile identity.ID, resultID string) ([]byte, error) {
	contents, err := store.Get(u.queue, store.Store.Load)
	if err != nil {
		return nil, err
	}
	if !isSharing(contents, profile, u.client.Address) {
		return nil, errWithdrawn
	}
	return fileOf(u.queue, resultID)
}
