-- Fails the hook, and so the test, at the caller's line.
return function(actual, wanted)
	if actual ~= wanted then
		error(("expected %s, but it is %s"):format(tostring(wanted), tostring(actual)), 2)
	end
end
