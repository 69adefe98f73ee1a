package userdata

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// KeepAsset stores the asset of a player's own content, so that runs which name it outlive the file.
// It may be called for each run, as it writes an asset again only after a profile may have been deleted.
func (d *Data) KeepAsset(content game.Content) {
	if d.keptAssets[content.Data] {
		return
	}
	d.keptAssets[content.Data] = true
	put := func(s store.Store) error { return s.PutAsset(content.Data, []byte(content.Asset)) }
	d.queue.Add("asset "+content.Data, put)
}

// deleteWithAssets deletes a profile, and the assets that no other profile uses.
func deleteWithAssets(s store.Store, profile identity.ID) error {
	all, _ := s.Dump() // If it cannot be read, the profile still goes.
	if err := s.DeleteProfile(profile); err != nil {
		return err
	}
	for _, name := range assetsOnlyOf(profile, all) {
		if err := s.DropAsset(name); err != nil {
			return err
		}
	}
	return nil
}

// assetsOnlyOf returns the assets that one profile's prefs or runs name, and no other's do.
func assetsOnlyOf(profile identity.ID, all store.Archive) []string {
	mine := map[string]bool{}
	others := map[string]bool{}
	isUnsure := false
	note := func(owner identity.ID, name string) {
		if owner == profile {
			mine[name] = true
		} else {
			others[name] = true
		}
	}
	noteRun := func(owner identity.ID, file []byte) {
		played, err := run.Decode(file)
		if err != nil && owner != profile {
			isUnsure = true // It may need any of them, once it is mended.
		}
		note(owner, played.Content)
	}
	for _, pref := range all.Prefs {
		note(pref.Profile, pref.Value)
	}
	for _, save := range all.Saves {
		noteRun(save.Profile, save.File)
	}
	for _, result := range all.Results {
		noteRun(result.Profile, result.File)
	}
	var names []string
	for _, asset := range all.Assets {
		if mine[asset.Name] && !others[asset.Name] && !isUnsure {
			names = append(names, asset.Name)
		}
	}
	return names
}
