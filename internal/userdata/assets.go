package userdata

import (
	"pocketarcade/internal/game"
	"pocketarcade/internal/identity"
	"pocketarcade/internal/run"
	"pocketarcade/internal/store"
)

// KeepAsset stores the asset of a player's own content, so that runs which name it outlive the file.
// It may be called for each run, as it writes an asset again only after that may have been dropped.
func (d *Data) KeepAsset(content game.Content) {
	if d.keptAssets[content.Data] {
		return
	}
	d.keptAssets[content.Data] = true
	put := func(s store.Store) error { return s.PutAsset(content.Data, []byte(content.Asset)) }
	d.queue.Add("asset "+content.Data, put)
}

// deleteWithAssets deletes a profile, and the assets that nobody else uses. What it has on the shelf stays.
func deleteWithAssets(s store.Store, profile identity.ID) error {
	all, _ := s.Dump() // If it cannot be read, the profile still goes.
	for _, pref := range bequests(profile, all.Prefs) {
		if err := s.PutPref(pref); err != nil {
			return err
		}
		all.Prefs = append(all.Prefs, pref)
	}
	if err := s.DeleteProfile(profile); err != nil {
		return err
	}
	mine, _ := assetsUsed(all, func(owner identity.ID) bool { return owner == profile })
	others, isSure := assetsUsed(all, func(owner identity.ID) bool { return owner != profile })
	for _, asset := range all.Assets {
		if !isSure || !mine[asset.Name] || others[asset.Name] {
			continue
		}
		if err := s.DropAsset(asset.Name); err != nil {
			return err
		}
	}
	return nil
}

// dropIfUnused removes an asset that no pref or run names.
func dropIfUnused(s store.Store, name string) error {
	all, err := s.Dump()
	used, isSure := assetsUsed(all, func(identity.ID) bool { return true })
	isUnused := err == nil && isSure && !used[name]
	if !isUnused {
		return nil
	}
	return s.DropAsset(name)
}

// assetsUsed returns whatever the prefs and runs of some owners name. It is not sure if one of those runs is
// damaged, because that may need any asset once it is mended.
func assetsUsed(all store.Archive, counts func(owner identity.ID) bool) (used map[string]bool, isSure bool) {
	used = map[string]bool{}
	isSure = true
	noteRun := func(owner identity.ID, file []byte) {
		if !counts(owner) {
			return
		}
		played, err := run.Decode(file)
		isSure = isSure && err == nil
		used[played.Content] = true
	}
	for _, pref := range all.Prefs {
		if counts(pref.Profile) {
			used[pref.Asset()] = true
		}
	}
	for _, save := range all.Saves {
		noteRun(save.Profile, save.File)
	}
	for _, result := range all.Results {
		noteRun(result.Profile, result.File)
	}
	return used, isSure
}
