package server

import (
	"cmp"
	"context"
	"net/http"
	"net/url"

	"pocketarcade/internal/identity"
	"pocketarcade/internal/kept"
	"pocketarcade/internal/server/boards"
	"pocketarcade/internal/server/pages"
)

// pageLimit is how many scores a board's page has by default. A projector shows that many at once.
const pageLimit = 48

// joinAddress returns the address that the server tells other devices to open, or "" if it knows of none.
func (s *server) joinAddress() string {
	if s.PublicURL == "" && s.NetworkURL != nil {
		return s.NetworkURL()
	}
	return s.PublicURL
}

// invitation leads to the game that is shown. It is zero if only this computer can reach the server.
func (s *server) invitation(r *http.Request, q query) (pages.Invitation, error) {
	address := cmp.Or(s.joinAddress(), s.origin(r))
	parsed, err := url.Parse(address)
	if err != nil {
		return pages.Invitation{}, badRequest(err)
	}
	if parsed.Hostname() == "localhost" || parseAddress(parsed.Hostname()).IsLoopback() {
		return pages.Invitation{}, nil
	}
	link := address + "/"
	if q.game != nil {
		link += "#/" + q.game.ID()
	}
	return pages.NewInvitation(address, link)
}

// rowsWithIcons gives each player the icon that they chose, if they are kept here, and otherwise their usual one.
func (s *server) rowsWithIcons(ctx context.Context, scores []boards.Score) ([]pages.Row, error) {
	var players []int64
	for _, score := range scores {
		players = append(players, score.Player.Number)
	}
	chosen, err := s.Boards.KeptValues(ctx, players, kept.IconKey)
	if err != nil {
		return nil, err
	}
	var rows []pages.Row
	for _, score := range scores {
		row := s.row(score)
		id, err := identity.ParseID(score.Player.ID)
		if err == nil && s.PlayerIcon != nil {
			row.Icon = pages.PlayerIcon(s.PlayerIcon(id, chosen[score.Player.Number]))
		}
		rows = append(rows, row)
	}
	return rows, nil
}
