package online

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/msg"
	"pocketarcade/internal/run"
	"pocketarcade/internal/sim"
)

// Period is a stretch of time that a server has boards for.
type Period struct {
	Key   string
	Label msg.Message
}

// AllTime is the last of Periods.
var AllTime = Period{"all", msg.New("period.all", "All time")}

// Periods run from the shortest to the longest.
var Periods = []Period{
	{"day", msg.New("period.day", "Today")},
	{"week", msg.New("period.week", "Week")},
	AllTime,
}

// Entry is one player's best on a board.
type Entry struct {
	ID, Rank, Score int
	Player          identity.ID
	// Number tells apart names that look alike.
	Number        int
	Name, Summary string
}

// BoardQuery names a board to a server. No part of a board needs escaping.
func BoardQuery(board run.Board) string {
	game, version, options := board.Parts()
	query := sim.Settings{{Key: "game", Value: game}, {Key: "rules", Value: strconv.Itoa(version)}}
	query = append(query, options...)
	return strings.ReplaceAll(query.String(), "/", "&")
}

// Top returns the start of a board.
func (c *Client) Top(ctx context.Context, board run.Board, period Period, limit int) ([]Entry, error) {
	return c.list(ctx, board, period, limit, "")
}

// Around returns a player among their neighbours, or nothing if they are not on
// the board.
func (c *Client) Around(
	ctx context.Context, board run.Board, period Period, player identity.ID, limit int,
) ([]Entry, error) {
	return c.list(ctx, board, period, limit, "&around="+player.String())
}

func (c *Client) list(ctx context.Context, board run.Board, period Period, limit int, more string) ([]Entry, error) {
	path := fmt.Sprintf("/high_scores.json?%s&period=%s&limit=%d%s", BoardQuery(board), period.Key, limit, more)
	reply, err := c.call(ctx, "GET", path, "", nil)
	if err != nil {
		return nil, err
	}
	rows, isList := reply.([]any)
	if !isList {
		return nil, errStranger
	}
	entries := make([]Entry, min(len(rows), limit))
	for i := range entries {
		row := rows[i]
		player, err := identity.ParseID(text(row, "player"))
		name, nameErr := identity.CleanName(text(row, "name"))
		if err != nil || nameErr != nil {
			return nil, errStranger
		}
		entries[i] = Entry{
			ID:      number(row, "id"),
			Rank:    number(row, "rank"),
			Score:   number(row, "score"),
			Player:  player,
			Number:  number(row, "player_number"),
			Name:    name,
			Summary: text(row, "summary"),
		}
	}
	return entries, nil
}

// WatchPrefix starts the route that plays back a server's score, by its id.
const WatchPrefix = "watch/"

// OwnerPrefix goes between WatchPrefix and the id when the server's owner is watching.
const OwnerPrefix = "owner/"

// AsOwner returns a client whose [Client.Run] gets any run, in a browser that the owner has signed in.
func (c *Client) AsOwner() *Client { return &Client{Address: c.Address + "/owner", Send: c.Send} }

// Run returns a score's run file, and the name of its player. viewer is the secret
// of whoever asks, or nil. Until a daily board closes, the server gives a run only
// to its own player, so for that one request the viewer's token is sent.
func (c *Client) Run(ctx context.Context, id int, viewer *identity.Secret) (name string, file []byte, err error) {
	score, err := c.call(ctx, "GET", fmt.Sprintf("/high_scores/%d.json", id), "", nil)
	if err != nil {
		return "", nil, whileWatching(err)
	}
	name, err = identity.CleanName(text(score, "name"))
	if err != nil {
		return "", nil, errStranger
	}
	token := ""
	if viewer != nil && text(score, "player") == viewer.ID().String() && text(score, "daily") != "" {
		account, err := c.account(ctx, *viewer)
		if err != nil {
			return "", nil, err
		}
		token = account.Token
	}
	body, err := c.call(ctx, "GET", fmt.Sprintf("/high_scores/%d/run", id), token, nil)
	return name, as[[]byte](body), whileWatching(err)
}
