local stunned = {}

-- The engine cancels announced attacks by itself. This cancels one from a format 1 save: see lib/warning.lua.
function stunned.onGained(entity)
	entity:stateOf().warning = nil
end

return stunned
