package owner

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/search"

	"pocketarcade/internal/msg"
	"pocketarcade/internal/server/boards"
)

// maxSearchBytes is more than any name or id takes.
const maxSearchBytes = 400

type playersPage struct {
	frame
	Search     string
	OnlyBanned bool
	Found      int64
	Players    []boards.Member
	Next       string
}

// listPlayers shows the newest first. It searches here rather than in SQL, because SQLite knows the capitals
// only of English letters.
func (s *site) listPlayers(w http.ResponseWriter, r *http.Request) error {
	f, err := s.frame(r, msg.New("owner.players", "Players"), "/players")
	if err != nil {
		return err
	}
	players, err := s.Boards.Players(r.Context())
	if err != nil {
		return err
	}
	query := r.URL.Query()
	text := strings.TrimSpace(query.Get("search"))
	page := playersPage{
		frame:      f,
		Search:     strings.ToValidUTF8(text[:min(len(text), maxSearchBytes)], ""),
		OnlyBanned: query.Get("banned") != "",
	}
	matches := matcher(page.Search)
	before := number(query.Get("before"))
	for _, player := range slices.Backward(players) {
		if !matches(player) || (page.OnlyBanned && !player.Banned) {
			continue
		}
		page.Found++
		if before == 0 || player.Number < before {
			page.Players = append(page.Players, player)
		}
	}
	if len(page.Players) > pageSize {
		page.Players = page.Players[:pageSize]
		page.Next = f.Base + "/players?" + nextQuery(query, page.Players[pageSize-1].Number)
	}
	return templates.Send(w, r, http.StatusOK, "players", page)
}

// matcher finds a player by their number, their id, or part of their name whatever its capitals and accents.
func matcher(text string) func(boards.Member) bool {
	pattern := search.New(language.Und, search.Loose).CompileString(text)
	return func(player boards.Member) bool {
		if strings.Contains(player.Name, text) || player.Number == number(text) || player.ID == text {
			return true
		}
		start, _ := pattern.IndexString(player.Name)
		return start >= 0
	}
}

// nextQuery returns the query of the page that follows a row, with the same search.
func nextQuery(query url.Values, last int64) string {
	query.Del("done")
	query.Set("before", strconv.FormatInt(last, 10))
	return query.Encode()
}

type playerPage struct {
	frame
	Player boards.Member
}

func (s *site) playerPage(r *http.Request) (playerPage, error) {
	player, err := s.Boards.Member(r.Context(), pathNumber(r))
	if err != nil {
		return playerPage{}, err
	}
	f, err := s.frame(r, msg.New("boards-page.player", "Player {number}", player.Number), "/players")
	return playerPage{frame: f, Player: player}, err
}

func (s *site) showPlayer(w http.ResponseWriter, r *http.Request) error {
	page, err := s.playerPage(r)
	if err != nil {
		return err
	}
	return templates.Send(w, r, http.StatusOK, "player", page)
}

// playerPath returns the page of the player that a request is about.
func playerPath(r *http.Request) string { return fmt.Sprintf("/players/%d", pathNumber(r)) }

func (s *site) renamePlayer(w http.ResponseWriter, r *http.Request) error {
	name, err := s.CheckName(r.PostFormValue("name"))
	if err != nil {
		return mistake{err}
	}
	if err := s.Boards.LockName(r.Context(), pathNumber(r), name); err != nil {
		return err
	}
	return s.goTo(w, r, playerPath(r)+"?done=renamed")
}

func (s *site) freeName(w http.ResponseWriter, r *http.Request) error {
	if err := s.Boards.FreeName(r.Context(), pathNumber(r)); err != nil {
		return err
	}
	return s.goTo(w, r, playerPath(r)+"?done=freed")
}

func (s *site) setBanned(banned bool) action {
	return func(w http.ResponseWriter, r *http.Request) error {
		if err := s.Boards.SetBanned(r.Context(), pathNumber(r), banned); err != nil {
			return err
		}
		if banned {
			return s.goTo(w, r, playerPath(r)+"?done=banned")
		}
		return s.goTo(w, r, playerPath(r)+"?done=unbanned")
	}
}

func (s *site) askToDeletePlayer(w http.ResponseWriter, r *http.Request) error {
	player, err := s.Boards.Member(r.Context(), pathNumber(r))
	if err != nil {
		return err
	}
	return s.ask(w, r, question{
		Title:   msg.New("owner.player.delete-question", "Delete player {number}?", player.Number),
		Subject: player.Name,
		Text: msg.New(
			"owner.player.delete-warning",
			"Their name, their scores and all that the server keeps for them are erased. This cannot be undone.",
		),
		Button: msg.New("owner.delete-for-good", "Delete for good"),
		Tab:    "/players",
		Back:   playerPath(r),
	})
}

func (s *site) deletePlayer(w http.ResponseWriter, r *http.Request) error {
	player, err := s.Boards.Member(r.Context(), pathNumber(r))
	if err != nil {
		return err
	}
	if err := s.Boards.DeletePlayer(r.Context(), player.Number); err != nil {
		return err
	}
	return s.goTo(w, r, "/players?done=deleted")
}
