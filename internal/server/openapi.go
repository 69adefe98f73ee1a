package server

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"pocketarcade/internal/game"
)

//go:embed openapi.json
var openAPI []byte

type object = map[string]any

// sendOpenAPI completes openapi.json with what would otherwise be written twice, or
// differs between servers: the games' options, the .json paths and the address.
func (s *server) sendOpenAPI(w http.ResponseWriter, r *http.Request) error {
	var document object
	if err := json.Unmarshal(openAPI, &document); err != nil {
		return err
	}
	document["servers"] = []object{{"url": s.origin(r)}}
	paths := document["paths"].(object)
	list := paths["/high_scores"].(object)["get"].(object)
	list["parameters"] = append(list["parameters"].([]any), optionParameters(s.Games)...)
	for _, path := range []string{"/high_scores", "/high_scores/{id}"} {
		paths[path+jsonSuffix] = withSuffix(paths[path].(object))
	}
	return sendJSON(w, http.StatusOK, document)
}

// withSuffix copies a path's description. Each operation needs an id of its own.
func withSuffix(path object) object {
	twin := maps.Clone(path)
	for method, value := range path {
		if operation, ok := value.(object); ok {
			renamed := maps.Clone(operation)
			renamed["operationId"] = fmt.Sprint(operation["operationId"], "AsJSON")
			renamed["description"] = "Answers in JSON, whatever the Accept header says"
			twin[method] = renamed
		}
	}
	return twin
}

// optionParameters describes each option once, however many games have it.
func optionParameters(games []*game.Listing) []any {
	meanings := map[string][]string{}
	for _, g := range games {
		gameID, mode := game.SplitID(g.ID())
		if g.IsMode() {
			meaning := fmt.Sprintf("For %s: %s chooses the boards of that mode, whose id is %s.", gameID, mode, g.ID())
			meanings["mode"] = append(meanings["mode"], meaning)
		}
		for _, option := range g.Rules.Current().Options {
			values := strings.Join(option.Choices, ", ")
			if values == "" {
				values = fmt.Sprintf("%d to %d", option.Min, option.Max)
			}
			effect := "is checked, and changes nothing"
			if option.SplitsBoards {
				effect = "chooses the board"
			}
			meaning := fmt.Sprintf("For %s: %s (%s by default). It %s.", g.ID(), values, option.Default, effect)
			meanings[option.Key] = append(meanings[option.Key], meaning)
		}
	}
	var parameters []any
	for _, key := range slices.Sorted(maps.Keys(meanings)) {
		parameters = append(parameters, object{
			"name":        key,
			"in":          "query",
			"description": strings.Join(meanings[key], " "),
			"schema":      object{"type": "string"},
		})
	}
	return parameters
}
