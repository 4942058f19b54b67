Package { #name : 'JSON' }
