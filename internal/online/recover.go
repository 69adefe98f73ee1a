package online

import (
	"context"
	"strconv"
	"strings"
	"time"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/store"
	"pocketarcade/internal/store/export"
)

// ErrWrongCode refuses a recovery code.
var ErrWrongCode = msg.Error("recover.wrong-code", "nobody here has that code; check each letter and number")

const (
	// cookieKey, followed by a server's address, is the device's pref that says what the browser's cookie holds.
	// It is empty until the cookie has been read, and the cookie is not changed before that.
	cookieKey   = "cookie."
	cookieEmpty = "empty"
	cookieSet   = "set"

	cookiePath = "/recover/device"
)

// Recover brings the player who has a recovery code onto the device. Their games follow in the background.
func (u *Uploader) Recover(ctx context.Context, code string) (identity.ID, error) {
	reply, err := u.client.call(ctx, "POST", "/recover", "", map[string]string{"code": code})
	switch {
	case isRefusal(err, statusNotFound):
		return identity.ID{}, ErrWrongCode
	case isRefusal(err, statusNoMethod):
		return identity.ID{}, ErrOlder
	case err != nil:
		return identity.ID{}, err
	}
	arrivals, err := u.client.readArrivals([]any{reply}, u.now())
	if err != nil {
		return identity.ID{}, err
	}
	err = u.queue.Use(func(s store.Store) error {
		if _, err := export.Merge(s, arrivals); err != nil {
			return err
		}
		// The player may be on the device already, and have said no. Giving the code says yes.
		return s.Merge(store.Archive{Contents: store.Contents{Prefs: arrivals.Prefs}})
	})
	u.noteWritten()
	u.Recheck()
	return arrivals.Profiles[0].ID, err
}

// WelcomeBack stores the players that a browser's cookie names, if the store is new or has been emptied by the browser.
func (c *Client) WelcomeBack(ctx context.Context, s store.Store, now time.Time) error {
	contents, err := s.Load()
	if err != nil || len(contents.Profiles) > 0 || contents.Pref(identity.ID{}, cookieKey+c.Address) != "" {
		return err
	}
	arrivals, err := c.readCookie(ctx, now)
	if err != nil {
		return err
	}
	return c.storeCookiePlayers(s, arrivals)
}

// ClearCookie has the server take a browser's cookie away.
func (c *Client) ClearCookie(ctx context.Context) error {
	_, err := c.call(ctx, "PUT", cookiePath, "", map[string]string{"codes": ""})
	return err
}

func (c *Client) readCookie(ctx context.Context, now time.Time) (store.Archive, error) {
	reply, err := c.call(ctx, "GET", cookiePath, "", nil)
	if err != nil {
		return store.Archive{}, err
	}
	players, isList := reply.([]any)
	if !isList {
		return store.Archive{}, errStranger
	}
	return c.readArrivals(players, now)
}

func (c *Client) storeCookiePlayers(s store.Store, arrivals store.Archive) error {
	if len(arrivals.Profiles) == 0 {
		return s.PutPref(store.Pref{Key: cookieKey + c.Address, Value: cookieEmpty})
	}
	if _, err := export.Merge(s, arrivals); err != nil {
		return err
	}
	return s.PutPref(store.Pref{Key: cookieKey + c.Address, Value: cookieSet})
}

// readArrivals makes profiles of recovered players, each sharing and kept. The first is the one who plays.
func (c *Client) readArrivals(players []any, now time.Time) (store.Archive, error) {
	var arrivals store.Archive
	for i, player := range players {
		secret, ok := identity.ParseSecret(text(player, "secret"))
		name, err := identity.CleanName(text(player, "name"))
		if !ok || err != nil {
			return store.Archive{}, errStranger
		}
		id := secret.ID()
		profile := store.Profile{ID: id, Secret: secret, Name: name, CreatedAt: now.UnixMilli() + int64(i)}
		arrivals.Profiles = append(arrivals.Profiles, profile)
		arrivals.Prefs = append(arrivals.Prefs,
			store.Pref{Profile: id, Key: ConsentKey + c.Address, Value: string(Yes)},
			store.Pref{Profile: id, Key: KeepKey + c.Address, Value: string(Kept)},
			store.Pref{Profile: id, Key: SinceKey + c.Address, Value: strconv.FormatInt(now.UnixMilli(), 10)})
	}
	return arrivals, nil
}

// updateCookie has a browser's cookie name just the kept players that are on the device.
func (u *Uploader) updateCookie(ctx context.Context, contents store.Contents) error {
	state := store.Pref{Key: cookieKey + u.client.Address}
	state.Value = contents.Pref(identity.ID{}, state.Key)
	if state.Value == "" {
		return u.takeCookiePlayers(ctx)
	}
	codes := u.codesOf(contents)
	isAlreadyEmpty := codes == "" && state.Value == cookieEmpty
	if isAlreadyEmpty || codes != "" && codes == u.cookie {
		return nil
	}
	// The pref says that there may be a cookie for as long as there may be one.
	if err := u.swapPref(store.Pref{Key: state.Key, Value: cookieSet}, state.Value); err != nil {
		return err
	}
	if _, err := u.client.call(ctx, "PUT", cookiePath, "", map[string]string{"codes": codes}); err != nil {
		return err
	}
	u.cookie = codes
	if codes != "" {
		return nil
	}
	return u.swapPref(store.Pref{Key: state.Key, Value: cookieEmpty}, cookieSet)
}

func (u *Uploader) takeCookiePlayers(ctx context.Context) error {
	arrivals, err := u.client.readCookie(ctx, u.now())
	if err != nil {
		return err
	}
	err = u.queue.Use(func(s store.Store) error { return u.client.storeCookiePlayers(s, arrivals) })
	if err == nil {
		u.noteWritten()
		u.wake()
	}
	return err
}

// codesOf returns the recovery codes of a device's kept players, with that of the one who is playing first.
func (u *Uploader) codesOf(contents store.Contents) string {
	var codes []string
	for _, profile := range contents.Profiles {
		code := u.Keeping(profile.ID).Code
		switch {
		case code == "" || !isSharing(contents, profile.ID, u.client.Address):
		case profile.ID == contents.PlayingID():
			codes = append([]string{code}, codes...)
		default:
			codes = append(codes, code)
		}
	}
	return strings.Join(codes, " ")
}
