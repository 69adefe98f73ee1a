package online

import (
	"context"
	"errors"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
)

// KeepKey begins the profile's pref that says whether a server keeps its games. The server's address follows it.
// It holds a [Consent] or one of the two states below. Keeping goes on only while scores are shared.
const KeepKey = "share-keep."

const (
	// Kept follows Yes once the server has agreed. If the server then has nothing, someone meant that, so the
	// player is asked again.
	Kept Consent = "kept"
	// Stopping comes before No, until the server has deleted what it kept.
	Stopping Consent = "stopping"
)

// Reasons for which a server does not have all of a player's games.
var (
	ErrNoRoom = msg.Error("keep.no-room", "the server has no room for more of your games")
	ErrPartly = msg.Error("keep.partly", "some of your games or levels are only on this device")
)

// Keeping says how keeping a profile's games stands.
type Keeping struct {
	// Code is the player's recovery code, or "" until the server has given it.
	Code string
	// Err is why the server will not have everything, however often it is tried.
	Err error
}

// Keeping returns what is known of a profile's kept games. [Uploader.Overall] says whether they have all been sent.
func (u *Uploader) Keeping(profile identity.ID) Keeping {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.reportOf(profile).keeping
}

// updateKept does what a profile's answer about keeping calls for. It returns an error only if trying again may help.
func (u *Uploader) updateKept(ctx context.Context, p *player, profile store.Profile, contents store.Contents) error {
	state := store.Pref{Profile: profile.ID, Key: KeepKey + u.client.Address}
	state.Value = contents.Pref(profile.ID, state.Key)

	var keeping Keeping
	var err error
	switch Consent(state.Value) {
	case Yes:
		err = u.startKeeping(ctx, p, profile, state)
		if err == nil {
			state.Value = string(Kept)
			keeping, err = u.keep(ctx, p, state, contents)
		}
	case Kept:
		keeping, err = u.keep(ctx, p, state, contents)
	case Stopping:
		p.keeper = nil
		err = u.stopKeeping(ctx, p.account, state)
	default:
		p.keeper = nil
	}
	if isPermanent(err) {
		keeping.Err = err
		err = nil
	}
	if err == nil {
		u.note(profile.ID, func(r *report) { r.keeping = keeping })
	}
	return err
}

func (u *Uploader) startKeeping(ctx context.Context, p *player, profile store.Profile, state store.Pref) error {
	p.keeper = nil
	_, err := p.account.callKept(ctx, "PUT", "", map[string]string{"secret": profile.Secret.Hex()})
	if err != nil {
		return err
	}
	return u.changeState(state, Kept)
}

func (u *Uploader) stopKeeping(ctx context.Context, account *Account, state store.Pref) error {
	_, err := account.callKept(ctx, "DELETE", "", nil)
	// A server that does not know the token has deleted the player, or never had them.
	if err != nil && !isRefusal(err, statusUnauthorized) {
		return err
	}
	return u.changeState(state, No)
}

// finishStopping is for a profile that does not share. It may have stopped sharing before the server could be
// told to delete its games.
func (u *Uploader) finishStopping(ctx context.Context, profile store.Profile, contents store.Contents) error {
	state := store.Pref{Profile: profile.ID, Key: KeepKey + u.client.Address, Value: string(Stopping)}
	if contents.Pref(profile.ID, state.Key) != state.Value {
		return nil
	}
	account, err := u.client.account(ctx, profile.Secret)
	if err != nil {
		return err
	}
	return u.stopKeeping(ctx, account, state)
}

func (u *Uploader) keep(ctx context.Context, p *player, state store.Pref, contents store.Contents) (Keeping, error) {
	if p.keeper == nil {
		p.keeper = &keeper{account: p.account, queue: u.queue, profile: state.Profile, onWrite: u.noteWritten}
	}
	err := p.keeper.sync(ctx, contents)
	keeping := Keeping{Code: p.keeper.code}
	switch {
	case isRefusal(err, statusNotFound):
		p.keeper = nil
		return Keeping{}, u.changeState(state, Unasked)
	case isRefusal(err, statusTooLarge):
		keeping.Err = ErrNoRoom
		return keeping, nil
	case p.keeper.isPartial:
		keeping.Err = ErrPartly
	}
	return keeping, err
}

func (u *Uploader) changeState(state store.Pref, to Consent) error {
	defer u.noteWritten()
	return u.swapPref(store.Pref{Profile: state.Profile, Key: state.Key, Value: string(to)}, state.Value)
}

// KeepNow returns nil once the server has every one of a profile's games, so that the device can do without them.
func (u *Uploader) KeepNow(ctx context.Context, profile identity.ID) error {
	// A round that began earlier may not have seen the latest games, so it must not answer for this one.
	u.sending.Lock()
	defer u.sending.Unlock()
	u.mu.Lock()
	u.recheck = true
	u.reportOf(profile).keeping = Keeping{}
	u.mu.Unlock()
	roundErr := u.round(ctx)

	keeping := u.Keeping(profile)
	switch {
	case keeping.Err != nil:
		return keeping.Err
	case keeping.Code != "" && u.queue.Failure() == nil:
		return nil
	case roundErr != nil:
		return roundErr
	default:
		return ErrPartly
	}
}

// NewCode gives a kept player a new recovery code, and the old one stops working.
func (u *Uploader) NewCode(ctx context.Context, profile store.Profile) error {
	account, err := u.client.account(ctx, profile.Secret)
	if err != nil {
		return err
	}
	_, err = account.callKept(ctx, "POST", "/code", nil)
	// Even a request that seems to have failed may have changed the code.
	u.note(profile.ID, func(r *report) { r.keeping.Code = "" })
	u.Recheck()
	return err
}

// callKept makes a request about the player's kept games.
func (a *Account) callKept(ctx context.Context, method, path string, body map[string]string) (any, error) {
	reply, err := a.client.call(ctx, method, a.path+"/kept"+path, a.Token, body)
	if isRefusal(err, statusNoMethod) {
		return nil, errors.Join(ErrOlder, err)
	}
	return reply, err
}
