-- A trinket that adds the statuses in its `data.wilds.inflicts` to every hit.
local charm = {}

function charm.onHit(item, _, target)
	for status, turns in pairs(target.valid and item.def.data.wilds.inflicts or {}) do
		target:addStatus(status, turns)
	end
end

return charm
