package online

import (
	"context"
	"encoding/base64"
	"errors"

	"pocketarcade/internal/room"
	"pocketarcade/internal/store"
)

// standInName registers a profile whose own name the server will not have.
const standInName = "Player"

func roomPath(code string) string { return "/rooms/" + code }

// HasRoom reports whether a room has a code.
func (c *Client) HasRoom(ctx context.Context, code string) (bool, error) {
	_, err := c.call(ctx, "GET", roomPath(code)+"/about", "", nil)
	if isRefusal(err, statusNotFound) {
		return false, nil
	}
	return err == nil, err
}

// RegisterForRooms is Register, but never fails over a name.
func (c *Client) RegisterForRooms(ctx context.Context, profile store.Profile) (*Account, error) {
	account, err := c.Register(ctx, profile)
	refusal, _ := errors.AsType[Refusal](err)
	if refusal.Field != "name" {
		return account, err
	}
	profile.Name = standInName
	return c.Register(ctx, profile)
}

// CreateRoom makes a room that the player hosts, and returns its code.
func (a *Account) CreateRoom(ctx context.Context, game string) (code string, err error) {
	reply, err := a.client.call(ctx, "POST", "/rooms", a.Token, map[string]string{"game": game})
	if err == nil && text(reply, "code") == "" {
		return "", errStranger
	}
	return text(reply, "code"), err
}

// Rooms lists those that the player hosts, past and present.
func (a *Account) Rooms(ctx context.Context) ([]room.Listed, error) {
	reply, err := a.client.call(ctx, "GET", "/rooms", a.Token, nil)
	var rooms []room.Listed
	for _, item := range as[[]any](reply) {
		rooms = append(rooms, readListed(item))
	}
	return rooms, err
}

// DeleteRoom deletes one of the player's rooms, with its results.
func (a *Account) DeleteRoom(ctx context.Context, code string) error {
	_, err := a.client.call(ctx, "DELETE", roomPath(code), a.Token, nil)
	return err
}

// RoomReport returns who missed what in one of the player's rooms.
func (a *Account) RoomReport(ctx context.Context, code string) (room.Report, error) {
	reply, err := a.client.call(ctx, "GET", roomPath(code)+"/report", a.Token, nil)
	return readReport(reply), err
}

// RoomResults returns the report as a CSV file.
func (a *Account) RoomResults(ctx context.Context, code string) ([]byte, error) {
	reply, err := a.client.call(ctx, "GET", roomPath(code)+"/results.csv", a.Token, nil)
	return as[[]byte](reply), err
}

// PutRoomList gives a room the host's packed word list, and returns its hash, for [room.Plan.Content].
func (a *Account) PutRoomList(ctx context.Context, code, packed string) (hash string, err error) {
	body := map[string]string{"packed": base64.StdEncoding.EncodeToString([]byte(packed))}
	reply, err := a.client.call(ctx, "PUT", roomPath(code)+"/lists", a.Token, body)
	return text(reply, "hash"), err
}

// RoomList returns the packed word list that a round names.
func (a *Account) RoomList(ctx context.Context, code, hash string) (packed string, err error) {
	reply, err := a.client.call(ctx, "GET", roomPath(code)+"/lists/"+hash, a.Token, nil)
	return string(as[[]byte](reply)), err
}
