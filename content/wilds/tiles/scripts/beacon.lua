local landmark = require("lib.landmark")

return landmark(function(beacon)
	if #beacon.area:entities("hollow_stag") > 0 then
		return game.refuse("No flame will catch while the Hollow Stag stands.")
	end
	game.effect("flash", { color = "#ffe268" })
	beacon.area:setTile(beacon.x, beacon.y, "beacon_lit")
	game.emit("beaconLit")
end)
