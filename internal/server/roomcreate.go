package server

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"pocketarcade/internal/game"
	"pocketarcade/internal/msg/languages"
	"pocketarcade/internal/room"
	"pocketarcade/internal/sim"
)

func (s *server) createRoom(w http.ResponseWriter, r *http.Request) error {
	host, err := s.authenticateUnbanned(r)
	if err != nil {
		return err
	}
	body, err := readFields(w, r, "room")
	if err != nil {
		return err
	}
	rules, options, err := s.readGame(body)
	if err != nil {
		return err
	}
	settings := room.Settings{Next: room.Plan{Game: rules.ID(), Options: options}}
	counts := map[string]*int{"rounds": &settings.Rounds, "seconds": &settings.Next.Seconds, "teams": &settings.Teams}
	for name, count := range counts {
		*count, err = body.count(name)
		if err != nil {
			return err
		}
	}
	packed, err := packWords(body, rules)
	if err != nil {
		return err
	}
	code, err := s.rooms.Create(r.Context(), host.Number, languages.OfRequest(r).Code(), settings, packed)
	if err != nil {
		return asInvalid("room", err)
	}
	s.guesses.learn(s.clientAddress(r), code)
	w.Header().Set("Location", s.origin(r)+"/rooms/"+code)
	return sendJSON(w, http.StatusCreated, object{"code": code})
}

// readGame returns the game or the mode that a body asks for, and its options.
func (s *server) readGame(body fields) (rules game.Rules, options sim.Settings, err error) {
	id, err := body.text("game")
	if err != nil {
		return rules, nil, err
	}
	rules, err = game.Find(s.RoomGames, id)
	if err != nil {
		return rules, nil, invalid{"game", err}
	}
	given, isObject := body["options"].(object)
	if !isObject && body["options"] != nil {
		return rules, nil, invalid{"options", errors.New("must be an object")}
	}
	mode, err := game.Find(s.RoomGames, game.ModeID(id, optionText(given["mode"])))
	if err == nil {
		rules = mode
		delete(given, "mode")
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		options = append(options, sim.Setting{Key: key, Value: optionText(given[key])})
	}
	options, err = rules.Current().Resolve(options)
	if err != nil {
		return rules, nil, invalid{"options", err}
	}
	return rules, options, nil
}

// optionText writes a JSON value as --set would have it.
func optionText(value any) string {
	list, isList := value.([]any)
	if !isList {
		return fmt.Sprint(value)
	}
	texts := make([]string, len(list))
	for i, item := range list {
		texts[i] = fmt.Sprint(item)
	}
	return strings.Join(texts, ",")
}

// count returns a field that is a whole number, or 0 if it is left out.
func (f fields) count(name string) (int, error) {
	if f[name] == nil {
		return 0, nil
	}
	count, err := strconv.Atoi(fmt.Sprint(f[name]))
	if err != nil || count < 0 || count > math.MaxInt32 {
		return 0, invalid{name, errors.New("must be a whole number")}
	}
	return count, nil
}

// packWords returns a body's words as a packed list, or "" if it has none.
func packWords(body fields, rules game.Rules) (string, error) {
	if body["words"] == nil {
		return "", nil
	}
	if rules.Room.Lists == nil {
		return "", invalid{"words", fmt.Errorf("cannot be played in %s", rules.ID())}
	}
	errNotWords := invalid{"words", errors.New("must be an array of strings")}
	items, isList := body["words"].([]any)
	if !isList {
		return "", errNotWords
	}
	var words []string
	for _, item := range items {
		word, isText := item.(string)
		if !isText {
			return "", errNotWords
		}
		words = append(words, word)
	}
	packed, err := rules.Room.Lists.Pack(words)
	if err != nil {
		return "", invalid{"words", err}
	}
	return packed, nil
}
