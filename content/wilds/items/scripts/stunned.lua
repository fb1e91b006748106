local stunned = {}

-- The engine cancels built-in attacks by itself; this cancels those of lib/warning.lua.
function stunned.onGained(entity)
	entity:stateOf().warning = nil
end

return stunned
