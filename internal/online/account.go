package online

import (
	"context"
	"encoding/base64"
	"errors"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// Account is a profile's player on one server.
type Account struct {
	Token string

	client *Client
	server identity.Server
	path   string
	rules  any // the server's newest version, by game
}

// account asks the server who it is, from which a profile's token follows. It tells the
// server nothing, and the server may not know the profile yet.
func (c *Client) account(ctx context.Context, secret identity.Secret) (*Account, error) {
	about, err := c.call(ctx, "GET", "/server", "", nil)
	if err != nil {
		return nil, err
	}
	if number(about, "protocol") > Protocol {
		return nil, ErrNewer
	}
	server := identity.Server{ID: text(about, "id"), Address: c.Address}
	if server.ID == "" {
		return nil, errStranger
	}
	return &Account{
		Token:  secret.Token(server),
		client: c,
		server: server,
		path:   "/players/" + secret.ID().String(),
		rules:  as[object](about)["rules"],
	}, nil
}

// Register is harmless when repeated, and changes no name that the server has.
func (c *Client) Register(ctx context.Context, profile store.Profile) (*Account, error) {
	account, err := c.account(ctx, profile.Secret)
	if err != nil {
		return nil, err
	}
	if err := account.register(ctx, profile); err != nil {
		return nil, err
	}
	return account, nil
}

func (a *Account) register(ctx context.Context, profile store.Profile) error {
	enrolment := profile.Secret.Enrol(a.server)
	_, err := a.client.call(ctx, "POST", "/players", "", map[string]string{
		"name":       profile.Name,
		"public_key": enrolment.PublicKey,
		"address":    a.server.Address,
		"token_hash": enrolment.TokenHash,
		"signature":  enrolment.Signature,
	})
	return err
}

// exists reports whether the server has the player.
func (a *Account) exists(ctx context.Context) (bool, error) {
	_, err := a.client.call(ctx, "GET", a.path, "", nil)
	if isRefusal(err, statusNotFound) {
		return false, nil
	}
	return err == nil, err
}

// knownRuns returns the ids of the runs that the player need not send.
func (a *Account) knownRuns(ctx context.Context) (map[string]bool, error) {
	reply, err := a.client.call(ctx, "GET", a.path+"/runs", a.Token, nil)
	if isRefusal(err, statusNotFound) {
		return nil, ErrOlder
	}
	if err != nil {
		return nil, err
	}
	ids, isList := reply.([]any)
	if !isList {
		return nil, ErrOlder
	}
	known := make(map[string]bool, len(ids))
	for _, id := range ids {
		known[as[string](id)] = true
	}
	return known, nil
}

// hasBoardsFor reports whether the server takes runs of a game or a mode at all.
func (a *Account) hasBoardsFor(gameID string) bool { return number(a.rules, gameID) > 0 }

// Submit is harmless when repeated.
func (a *Account) Submit(ctx context.Context, file []byte) error {
	played, err := run.Decode(file)
	if err == nil && played.Rules > number(a.rules, played.Game) {
		return ErrOlder
	}
	body := map[string]string{"run": base64.StdEncoding.EncodeToString(file)}
	reply, err := a.client.call(ctx, "POST", "/high_scores.json", a.Token, body)
	if err == nil && number(reply, "id") == 0 {
		return errStranger
	}
	return err
}

// Rename changes the name on the boards.
func (a *Account) Rename(ctx context.Context, name string) error {
	_, err := a.client.call(ctx, "PATCH", a.path, a.Token, map[string]string{"name": name})
	return err
}

// Leave deletes a profile's player from the server, with all their scores.
func (c *Client) Leave(ctx context.Context, profile store.Profile) error {
	profile.Name = "Leaving" // used only if the server did not know them, and sure to be allowed
	account, err := c.Register(ctx, profile)
	refusal, _ := errors.AsType[Refusal](err)
	if refusal.Reason == ReasonClosed {
		return nil // The server has no such player.
	}
	if err != nil {
		return err
	}
	_, err = c.call(ctx, "DELETE", account.path, account.Token, nil)
	return err
}

func isRefusal(err error, status int) bool {
	refusal, refused := errors.AsType[Refusal](err)
	return refused && refusal.Status == status
}

// isPermanent reports whether the server refused an upload itself. An unknown token is
// not permanent: the player can register again.
func isPermanent(err error) bool {
	refusal, refused := errors.AsType[Refusal](err)
	return refused && refusal.Status != statusUnauthorized
}
