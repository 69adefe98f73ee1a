package online

import (
	"context"
	"encoding/base64"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// Account is a profile that a server knows.
type Account struct {
	Token string

	client *Client
	path   string
	rules  any // the server's newest version, by game
}

// Register is harmless when repeated, and changes no name that the server has.
func (c *Client) Register(ctx context.Context, profile store.Profile) (*Account, error) {
	about, err := c.call(ctx, "GET", "/server", "", nil)
	server := identity.Server{ID: text(about, "id"), Address: c.Address}
	switch {
	case err != nil:
		return nil, err
	case number(about, "protocol") > Protocol:
		return nil, ErrNewer
	case server.ID == "":
		return nil, errStranger
	}
	e := profile.Secret.Enrol(server)
	_, err = c.call(ctx, "POST", "/players", "", map[string]string{
		"name": profile.Name, "public_key": e.PublicKey, "address": c.Address, "token_hash": e.TokenHash, "signature": e.Signature,
	})
	if err != nil {
		return nil, err
	}
	return &Account{profile.Secret.Token(server), c, "/players/" + profile.ID.String(), as[object](about)["rules"]}, nil
}

// Submit is harmless when repeated.
func (a *Account) Submit(ctx context.Context, file []byte) error {
	if r, err := run.Decode(file); err == nil && r.Rules > number(a.rules, r.Game) {
		return ErrOlder
	}
	reply, err := a.client.call(ctx, "POST", "/high_scores.json", a.Token, map[string]string{"run": base64.StdEncoding.EncodeToString(file)})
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
	if err == nil {
		_, err = c.call(ctx, "DELETE", account.path, account.Token, nil)
	}
	return err
}
