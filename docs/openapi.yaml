openapi: 3.1.0
info:
  title: Roomtone API
  version: 0.3.0
  description:
    'The calls that the portal makes, as the mock answers them. None has been tried against
    the real API. Send Accept: application/json, form-encoded bodies, and booleans as 1 or 0. The
    mock refuses fields that are not listed here.'
servers:
  - { url: /api }
security:
  - { bearer: [] }
tags:
  - { name: spec, description: 'The specification gives its method, path and field names.' }
  - name: assumed
    description: Designed here because a screen needs it. A real server may answer 404 or 501.
  - { name: mock-only, description: Steers or dresses the mock. Production has no such call. }
paths:
  /generate/csrf:
    get:
      tags: [spec]
      summary: Get a CSRF token
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [csrf]
                        properties: { csrf: { type: string } }
        default: { $ref: '#/components/responses/Refused' }
  /login:
    post:
      tags: [spec]
      summary: Sign in to the workspace
      description:
        Wrong credentials get a 401. With that user's valid bearer token, the message is "User
        is already logged in" and there is no data.
      security: [{ csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [email, password]
              properties:
                email: { $ref: '#/components/schemas/Text' }
                password: { $ref: '#/components/schemas/Text' }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    properties:
                      data:
                        type: object
                        required: [access_token, expires_in, refresh_token]
                        properties:
                          access_token: { type: string }
                          expires_in: { type: integer, description: Seconds }
                          refresh_token: { type: string }
                      is_demo_signup: { type: boolean }
        default: { $ref: '#/components/responses/Refused' }
  /login/player:
    post:
      tags: [spec]
      summary: Sign in to the franchise portal
      security: [{ csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [email, store_number]
              properties:
                email: { $ref: '#/components/schemas/Text' }
                store_number: { $ref: '#/components/schemas/Text' }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                oneOf:
                  - type: object
                    required: [access_token, expires_in, refresh_token]
                    properties:
                      access_token: { type: string }
                      expires_in: { type: integer, description: Seconds }
                      refresh_token: { type: string }
                  - type: object
                    required: [error, message]
                    properties: { error: { enum: [1] }, message: { type: string } }
        default: { $ref: '#/components/responses/Refused' }
  /logout:
    post:
      tags: [spec]
      summary: End the session
      security: [{ bearer: [], csrf: [] }]
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /password/email:
    post:
      tags: [spec]
      summary: Send a reset link
      description: An unknown address gets a 422.
      security: [{ csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [email]
              properties: { email: { $ref: '#/components/schemas/Text' } }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /password/reset:
    post:
      tags: [spec]
      summary: Set a password from a reset link
      description: A link works once, for 60 minutes.
      security: [{ csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [email, password, password_confirmation, token]
              properties:
                email: { $ref: '#/components/schemas/Text' }
                password:
                  $ref: '#/components/schemas/Text'
                  description: At least 8 characters, with upper and lower case, a digit and a special character
                password_confirmation: { $ref: '#/components/schemas/Text' }
                token: { $ref: '#/components/schemas/Text' }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /user:
    get:
      tags: [spec]
      summary: The signed-in user
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required:
                      - id
                      - email
                      - first_name
                      - last_name
                      - force_password_reset
                      - service_options
                      - has_samples
                      - has_documents
                      - demo_signup_zones
                      - isJimmyJohns
                    properties:
                      id: { type: integer }
                      email: { type: string }
                      first_name: { type: string }
                      last_name: { type: string }
                      force_password_reset: { $ref: '#/components/schemas/Bit' }
                      service_options:
                        type: array
                        items:
                          type: object
                          required:
                            - service_option_id
                            - service_option_type_id
                            - service_option_name
                          properties:
                            service_option_id: { type: integer }
                            service_option_type_id: { type: integer }
                            service_option_name: { type: string }
                      has_samples: { type: boolean }
                      has_documents: { type: boolean }
                      demo_signup_zones:
                        type: array
                        items:
                          type: object
                          required: [location_id, location_zone_id, demo_signup_status_id]
                          properties:
                            location_id: { type: integer }
                            location_zone_id: { type: integer }
                            demo_signup_status_id: { type: integer }
                        description: Zones in status 12, 13 or 14
                      isJimmyJohns: { type: boolean }
        default: { $ref: '#/components/responses/Refused' }
  /user/{id}:
    put:
      tags: [spec]
      summary: Complete a forced password reset
      security: [{ bearer: [], csrf: [] }]
      parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [first_name, last_name, email, password, password_confirmation]
              properties:
                first_name: { $ref: '#/components/schemas/Text' }
                last_name: { $ref: '#/components/schemas/Text' }
                email: { $ref: '#/components/schemas/Text' }
                password:
                  $ref: '#/components/schemas/Text'
                  description: At least 8 characters, with upper and lower case, a digit and a special character
                password_confirmation: { $ref: '#/components/schemas/Text' }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /location_zone:
    get:
      tags: [spec]
      summary: Locations and their zones
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [locations, location_zones]
                    properties:
                      locations:
                        type: array
                        items:
                          type: object
                          required: [id, name]
                          properties: { id: { type: integer }, name: { type: string } }
                      location_zones:
                        type: array
                        items:
                          type: object
                          required: [id, name, location_id]
                          properties:
                            id: { type: integer }
                            name: { type: string }
                            location_id: { type: integer }
        default: { $ref: '#/components/responses/Refused' }
  /location:
    get:
      tags: [spec]
      summary: The stores that an owner can pay for
      parameters:
        - { name: include_associated, in: query, required: true, schema: { enum: [1] } }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [locations]
                        properties:
                          locations:
                            type: array
                            items:
                              type: object
                              required: [id, name]
                              properties: { id: { type: integer }, name: { type: string } }
        default: { $ref: '#/components/responses/Refused' }
  /v3/player:
    get:
      tags: [spec]
      summary: Every player
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [players]
                        properties:
                          players:
                            type: array
                            items: { $ref: '#/components/schemas/Player' }
        default: { $ref: '#/components/responses/Refused' }
  /v3/player/first:
    get:
      tags: [spec]
      summary: The player to show first
      description:
        The named player if the account has it, even when offline; else the first online one;
        else an empty list.
      parameters:
        - { name: foreignId, in: query, required: false, schema: { type: integer } }
        - { name: playerTypeId, in: query, required: false, schema: { type: integer } }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [players]
                        properties:
                          players:
                            oneOf:
                              - { $ref: '#/components/schemas/Player' }
                              - { type: array, maxItems: 0 }
        default: { $ref: '#/components/responses/Refused' }
  /v3/player/{playerTypeId}/{foreignId}:
    get:
      tags: [spec]
      summary: One player
      description: The foreign id is locationZonePlayerId for types 1 and 2, and contactId for types 3 and 4.
      parameters:
        - { name: playerTypeId, in: path, required: true, schema: { type: integer } }
        - { name: foreignId, in: path, required: true, schema: { type: integer } }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [players]
                        properties: { players: { $ref: '#/components/schemas/Player' } }
        default: { $ref: '#/components/responses/Refused' }
  /custom_lists/location_zone/{zoneId}:
    get:
      tags: [spec]
      summary: A zone's custom mixes
      parameters: [{ name: zoneId, in: path, required: true, schema: { type: integer } }]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: array
                        items:
                          type: object
                          required:
                            - id
                            - name
                            - duration
                            - user_can_shuffle
                            - shuffle
                            - loop_forever
                          properties:
                            id: { type: integer, description: Differs from zone to zone }
                            name: { type: string }
                            duration: { type: integer, description: Seconds }
                            user_can_shuffle: { $ref: '#/components/schemas/Bit' }
                            shuffle: { $ref: '#/components/schemas/Bit' }
                            loop_forever: { $ref: '#/components/schemas/Bit' }
        default: { $ref: '#/components/responses/Refused' }
  /v3/station/switch:
    post:
      tags: [spec]
      summary: Switch to a mix or back to the daily one
      security: [{ bearer: [], csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
                - location_zone_player_id
                - custom_playlist_id
                - use_cache
                - loop
                - playback_duration
                - should_shuffle
              properties:
                location_zone_player_id:
                  type: integer
                  description: The locationZonePlayerId, or the foreign id where that is null
                custom_playlist_id:
                  type: string
                  description: A mix's id, or auto for the daily mix
                use_cache: { enum: [yes] }
                loop: { $ref: '#/components/schemas/Bit' }
                playback_duration:
                  type: integer
                  description: Seconds; 0 for a loop and for the daily mix
                should_shuffle: { $ref: '#/components/schemas/Bit' }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /track/skip/{playerForeignId}/{trackId}:
    post:
      tags: [spec]
      summary: Skip a track
      description:
        Needs canSkip. The id is as in /v3/station/switch. Does nothing if the track has ended
        by then.
      security: [{ bearer: [], csrf: [] }]
      parameters:
        - { name: playerForeignId, in: path, required: true, schema: { type: integer } }
        - { name: trackId, in: path, required: true, schema: { type: integer } }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /location_zone_player/{id}:
    patch:
      tags: [spec]
      summary: Set the volume, or mute
      description: One field or the other. Needs option 35 and player type 1 or 2.
      security: [{ bearer: [], csrf: [] }]
      parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties:
                volume: { type: integer, minimum: 0, maximum: 100 }
                mute: { $ref: '#/components/schemas/Bit' }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /vote/reasons:
    get:
      tags: [spec]
      summary: Reasons to give for a vote
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [positive, negative]
                    properties:
                      positive:
                        type: array
                        items:
                          type: object
                          required: [vote_reason_id, name]
                          properties:
                            vote_reason_id: { type: integer }
                            name: { type: string }
                      negative:
                        type: array
                        items:
                          type: object
                          required: [vote_reason_id, name]
                          properties:
                            vote_reason_id: { type: integer }
                            name: { type: string }
        default: { $ref: '#/components/responses/Refused' }
  /v3/votes/zone/{zoneId}:
    get:
      tags: [spec]
      summary: A zone's votes on some tracks
      parameters:
        - { name: zoneId, in: path, required: true, schema: { type: integer } }
        - name: trackCode[]
          in: query
          required: true
          schema: { type: array, items: { type: string } }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [votes]
                        properties:
                          votes:
                            description: Keyed by track code; an empty list when there are none.
                            oneOf:
                              - type: object
                                additionalProperties:
                                  $ref: '#/components/schemas/ZoneVote'
                              - { type: array, maxItems: 0 }
        default: { $ref: '#/components/responses/Refused' }
  /station/vote:
    post:
      tags: [spec]
      summary: Vote on a track
      security: [{ bearer: [], csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [station_code, track_code, override_vote_type]
              properties:
                station_code:
                  $ref: '#/components/schemas/Text'
                  description: A sample playlist's code, or a player's stationCode
                track_code: { $ref: '#/components/schemas/Text' }
                override_vote_type: { enum: [positive, negative, neutral] }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /station/vote/{stationCode}/{trackCode}:
    delete:
      tags: [spec]
      summary: Remove a vote, with its reason and comment
      security: [{ bearer: [], csrf: [] }]
      parameters:
        - { name: stationCode, in: path, required: true, schema: { type: string } }
        - { name: trackCode, in: path, required: true, schema: { type: string } }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /station/vote/reason:
    post:
      tags: [spec]
      summary: Save a reason and replace the comment, by station
      security: [{ bearer: [], csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [station_code, track_code, vote_reason_id]
              properties:
                station_code:
                  $ref: '#/components/schemas/Text'
                  description: A sample playlist's code, or a player's stationCode
                track_code: { $ref: '#/components/schemas/Text' }
                vote_reason_id: { type: integer }
                comment: { $ref: '#/components/schemas/LongText' }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /station/vote/comment:
    post:
      tags: [spec]
      summary: Save a comment, by station
      security: [{ bearer: [], csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [station_code, track_code, comment]
              properties:
                station_code:
                  $ref: '#/components/schemas/Text'
                  description: A sample playlist's code, or a player's stationCode
                track_code: { $ref: '#/components/schemas/Text' }
                comment: { $ref: '#/components/schemas/LongText' }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /station/vote/reason/{stationCode}/{trackCode}:
    delete:
      tags: [spec]
      summary: Delete a reason, by station
      security: [{ bearer: [], csrf: [] }]
      parameters:
        - { name: stationCode, in: path, required: true, schema: { type: string } }
        - { name: trackCode, in: path, required: true, schema: { type: string } }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /station/vote/comment/{stationCode}/{trackCode}:
    delete:
      tags: [spec]
      summary: Delete a comment, by station
      security: [{ bearer: [], csrf: [] }]
      parameters:
        - { name: stationCode, in: path, required: true, schema: { type: string } }
        - { name: trackCode, in: path, required: true, schema: { type: string } }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /v3/vote/reason/{playerTypeId}/{foreignId}:
    post:
      tags: [spec]
      summary: Save a reason and replace the comment, for player types 1 to 3
      security: [{ bearer: [], csrf: [] }]
      parameters:
        - { name: playerTypeId, in: path, required: true, schema: { type: integer } }
        - { name: foreignId, in: path, required: true, schema: { type: integer } }
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [trackCode, voteReasonId]
              properties:
                trackCode: { $ref: '#/components/schemas/Text' }
                voteReasonId: { type: integer }
                comment: { $ref: '#/components/schemas/LongText' }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /v3/vote/comment/{playerTypeId}/{foreignId}:
    post:
      tags: [spec]
      summary: Save a comment, for player types 1 to 3
      security: [{ bearer: [], csrf: [] }]
      parameters:
        - { name: playerTypeId, in: path, required: true, schema: { type: integer } }
        - { name: foreignId, in: path, required: true, schema: { type: integer } }
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [trackCode, comment]
              properties:
                trackCode: { $ref: '#/components/schemas/Text' }
                comment: { $ref: '#/components/schemas/LongText' }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /v3/vote/reason/{playerTypeId}/{foreignId}/{trackCode}:
    delete:
      tags: [spec]
      summary: Delete a reason, for player types 1 to 3
      security: [{ bearer: [], csrf: [] }]
      parameters:
        - { name: playerTypeId, in: path, required: true, schema: { type: integer } }
        - { name: foreignId, in: path, required: true, schema: { type: integer } }
        - { name: trackCode, in: path, required: true, schema: { type: string } }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /v3/vote/comment/{playerTypeId}/{foreignId}/{trackCode}:
    delete:
      tags: [spec]
      summary: Delete a comment, for player types 1 to 3
      security: [{ bearer: [], csrf: [] }]
      parameters:
        - { name: playerTypeId, in: path, required: true, schema: { type: integer } }
        - { name: foreignId, in: path, required: true, schema: { type: integer } }
        - { name: trackCode, in: path, required: true, schema: { type: string } }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /location_zone/vote/reason:
    post:
      tags: [spec]
      summary: Save a reason and replace the comment, for a WSL player
      security: [{ bearer: [], csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [location_zone_player_id, track_code, vote_reason_id]
              properties:
                location_zone_player_id:
                  type: integer
                  description: The locationZonePlayerId, or the foreign id where that is null
                track_code: { $ref: '#/components/schemas/Text' }
                vote_reason_id: { type: integer }
                comment: { $ref: '#/components/schemas/LongText' }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /location_zone/vote/comment:
    post:
      tags: [spec]
      summary: Save a comment, for a WSL player
      security: [{ bearer: [], csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [location_zone_player_id, track_code, comment]
              properties:
                location_zone_player_id:
                  type: integer
                  description: The locationZonePlayerId, or the foreign id where that is null
                track_code: { $ref: '#/components/schemas/Text' }
                comment: { $ref: '#/components/schemas/LongText' }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /location_zone/vote/reason/{foreignId}/{trackCode}:
    delete:
      tags: [spec]
      summary: Delete a reason, for a WSL player
      security: [{ bearer: [], csrf: [] }]
      parameters:
        - { name: foreignId, in: path, required: true, schema: { type: integer } }
        - { name: trackCode, in: path, required: true, schema: { type: string } }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /location_zone/vote/comment/{foreignId}/{trackCode}:
    delete:
      tags: [spec]
      summary: Delete a comment, for a WSL player
      security: [{ bearer: [], csrf: [] }]
      parameters:
        - { name: foreignId, in: path, required: true, schema: { type: integer } }
        - { name: trackCode, in: path, required: true, schema: { type: string } }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /sample_playlists:
    get:
      tags: [spec]
      summary: Sample playlists
      description: description and cover are additions of the mock, so a client must manage without them.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: array
                        items:
                          type: object
                          required:
                            - id
                            - name
                            - code
                            - json_playlist_url
                            - clientweb_interactive
                            - short_clip_playback_type_id
                          properties:
                            id: { type: integer }
                            name: { type: string }
                            code: { type: string }
                            json_playlist_url:
                              type: string
                              description: Gives a bare list of SampleTrack
                            clientweb_interactive: { $ref: '#/components/schemas/Bit' }
                            short_clip_playback_type_id: { type: [integer, 'null'] }
                            description: { type: string }
                            cover: { type: string }
        default: { $ref: '#/components/responses/Refused' }
  /sample_playlists/{code}:
    get:
      tags: [spec]
      summary: The user's votes in a sample playlist
      parameters: [{ name: code, in: path, required: true, schema: { type: string } }]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [votes]
                        properties:
                          votes:
                            description: Keyed by track code; an empty list when there are none.
                            oneOf:
                              - type: object
                                additionalProperties:
                                  type: object
                                  required: [override_type_id, vote_reason_id, comment]
                                  properties:
                                    override_type_id:
                                      $ref: '#/components/schemas/VoteValue'
                                    vote_reason_id: { type: [integer, 'null'] }
                                    comment: { type: [string, 'null'] }
                              - { type: array, maxItems: 0 }
        default: { $ref: '#/components/responses/Refused' }
  /event:
    post:
      tags: [spec]
      summary: Record a usage event
      security: [{ csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [web_tracking_event_type_id]
              properties:
                web_tracking_event_type_id:
                  type: integer
                  description: 1 vote, 2 page view, 3 comment, 7 mix switch, 11 payment token
                page_name: { $ref: '#/components/schemas/Text' }
                location_zone_id: { type: integer }
                track_code: { $ref: '#/components/schemas/Text' }
                contact_login_station_id: { $ref: '#/components/schemas/Text' }
                location_id: { $ref: '#/components/schemas/Text' }
                message: { $ref: '#/components/schemas/LongText' }
      responses:
        '200': { $ref: '#/components/responses/Accepted' }
        default: { $ref: '#/components/responses/Refused' }
  /payment:
    post:
      tags: [spec]
      summary: Save a location's payment method
      security: [{ bearer: [], csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [one_time_token, type, name, 'location[id]']
              properties:
                one_time_token: { $ref: '#/components/schemas/Text' }
                type: { enum: [card, ach] }
                name: { $ref: '#/components/schemas/Text' }
                location[id]: { type: integer }
      responses:
        '200': { $ref: '#/components/responses/PaymentResult' }
        '402': { $ref: '#/components/responses/Declined' }
        default: { $ref: '#/components/responses/Refused' }
  /payment/jimmyjohns:
    post:
      tags: [spec]
      summary: Save a payment method for stores
      description:
        relations[n] repeats for each store. Fields past the first 1,000 are dropped, and the
        answer is still a success.
      security: [{ bearer: [], csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
                - one_time_token
                - type
                - name
                - location[address][0][category_type]
                - location[address][0][address_1]
                - location[address][0][city]
                - location[address][0][country_id]
                - location[address][0][postal]
                - location[contact][0][category_type]
                - location[contact][0][email]
                - location[contact][0][first_name]
                - location[contact][0][last_name]
                - relations[0][type]
                - relations[0][id]
              properties:
                one_time_token: { $ref: '#/components/schemas/Text' }
                type: { enum: [card, ach] }
                name: { $ref: '#/components/schemas/Text' }
                location[address][0][category_type]: { enum: [billing] }
                location[address][0][address_1]: { $ref: '#/components/schemas/Text' }
                location[address][0][city]: { $ref: '#/components/schemas/Text' }
                location[address][0][country_id]: { type: integer }
                location[address][0][postal]: { $ref: '#/components/schemas/Text' }
                location[address][0][state_id]:
                  type: integer
                  description: Required for countries 1 and 42, refused for others
                location[contact][0][category_type]: { enum: [billing] }
                location[contact][0][email]: { $ref: '#/components/schemas/Text' }
                location[contact][0][first_name]: { $ref: '#/components/schemas/Text' }
                location[contact][0][last_name]: { $ref: '#/components/schemas/Text' }
                relations[0][type]: { enum: [Location] }
                relations[0][id]: { type: integer }
      responses:
        '200': { $ref: '#/components/responses/PaymentResult' }
        '402': { $ref: '#/components/responses/Declined' }
        default: { $ref: '#/components/responses/Refused' }
  /onboarding/jimmyjohns:
    post:
      tags: [spec]
      summary: Submit an activation form
      description:
        A transfer sends preowned_store_numbers, billing_same_as_store=0 and no store field;
        otherwise every store field is required. With billing_same_as_store=1, the billing fields
        are copies of the store and its primary contact.
      security: [{ csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
                - is_ownership_transfer
                - service_start_date
                - primary_contact_name
                - primary_contact_phone
                - primary_contact_email
                - billing_same_as_store
                - billing_address
                - billing_city
                - billing_state
                - billing_zip
                - billing_contact_name
                - billing_contact_phone
                - billing_contact_email
                - signature
                - date
                - one_time_token
                - payment_type
                - payment_name
                - submitted
              properties:
                is_ownership_transfer: { $ref: '#/components/schemas/Bit' }
                preowned_store_numbers:
                  type: string
                  maxLength: 4000
                  examples: ['12,13,14']
                service_start_date: { type: string, format: date }
                store_number: { $ref: '#/components/schemas/Text' }
                store_address: { $ref: '#/components/schemas/Text' }
                store_city: { $ref: '#/components/schemas/Text' }
                store_state: { $ref: '#/components/schemas/TwoLetters' }
                store_zip: { $ref: '#/components/schemas/Text' }
                store_phone: { $ref: '#/components/schemas/Text' }
                primary_contact_name: { $ref: '#/components/schemas/Text' }
                primary_contact_phone: { $ref: '#/components/schemas/Text' }
                primary_contact_email: { $ref: '#/components/schemas/Text' }
                billing_same_as_store: { $ref: '#/components/schemas/Bit' }
                billing_address: { $ref: '#/components/schemas/Text' }
                billing_city: { $ref: '#/components/schemas/Text' }
                billing_state: { $ref: '#/components/schemas/TwoLetters' }
                billing_zip: { $ref: '#/components/schemas/Text' }
                billing_contact_name: { $ref: '#/components/schemas/Text' }
                billing_contact_phone: { $ref: '#/components/schemas/Text' }
                billing_contact_email: { $ref: '#/components/schemas/Text' }
                signature: { $ref: '#/components/schemas/Text' }
                date: { type: string, format: date }
                one_time_token: { $ref: '#/components/schemas/Text' }
                payment_type: { enum: [card, ach] }
                payment_name: { $ref: '#/components/schemas/Text' }
                submitted: { enum: ['true'] }
      responses:
        '200': { $ref: '#/components/responses/PaymentResult' }
        '402': { $ref: '#/components/responses/Declined' }
        default: { $ref: '#/components/responses/Refused' }
  /version.txt:
    servers: [{ url: / }]
    get:
      tags: [spec]
      summary: The published version
      security: []
      parameters:
        - name: timestamp
          in: query
          required: false
          schema: { type: integer, description: Any value that defeats caches }
      responses:
        '200': { description: The file, content: { text/plain: {} } }
  /whats_on:
    get:
      tags: [assumed]
      summary: What's On, newest first
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [items]
                        properties:
                          items:
                            type: array
                            items: { $ref: '#/components/schemas/Teaser' }
        default: { $ref: '#/components/responses/Refused' }
  /whats_on/{id}:
    get:
      tags: [assumed]
      summary: One What's On item
      parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [item]
                        properties:
                          item:
                            allOf:
                              - { $ref: '#/components/schemas/Teaser' }
                              - type: object
                                required: [body, links]
                                properties:
                                  body:
                                    type: string
                                    description: Plain text, with a blank line between paragraphs
                                  links:
                                    type: array
                                    items:
                                      type: object
                                      required: [label, url]
                                      properties:
                                        label: { type: string }
                                        url: { type: string }
        default: { $ref: '#/components/responses/Refused' }
  /document:
    get:
      tags: [assumed]
      summary: Documents, newest first
      description: Like the next two calls, it needs has_documents.
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [documents]
                        properties:
                          documents:
                            type: array
                            items: { $ref: '#/components/schemas/Document' }
        default: { $ref: '#/components/responses/Refused' }
  /document/{id}:
    get:
      tags: [assumed]
      summary: One document
      parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [document]
                        properties: { document: { $ref: '#/components/schemas/Document' } }
        default: { $ref: '#/components/responses/Refused' }
  /document/{id}/file:
    get:
      tags: [assumed]
      summary: A document's file
      description: Needs the bearer token, so fetch it and show it from a blob address. Include
        application/json in Accept to get errors as JSON.
      parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
      responses:
        '200': { description: The file, content: { application/pdf: {}, image/png: {} } }
        default: { $ref: '#/components/responses/Refused' }
  /creative/location_zone/{zoneId}/brief:
    get:
      tags: [assumed]
      summary: A zone's music brief
      description: Needs option 27.
      parameters: [{ name: zoneId, in: path, required: true, schema: { type: integer } }]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [brief]
                        properties: { brief: { $ref: '#/components/schemas/Brief' } }
        default: { $ref: '#/components/responses/Refused' }
    put:
      tags: [assumed]
      summary: Save a zone's music brief
      description: Needs option 27. A field that is left out is emptied.
      security: [{ bearer: [], csrf: [] }]
      parameters: [{ name: zoneId, in: path, required: true, schema: { type: integer } }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
                - atmosphere
                - energy_morning
                - energy_afternoon
                - energy_evening
                - allow_explicit
              properties:
                atmosphere: { $ref: '#/components/schemas/LongText' }
                audience: { $ref: '#/components/schemas/LongText' }
                genres[]: { type: array, items: { $ref: '#/components/schemas/Text' } }
                genres: { enum: [''], description: Sent in place of an empty list }
                energy_morning: { enum: [low, medium, high] }
                energy_afternoon: { enum: [low, medium, high] }
                energy_evening: { enum: [low, medium, high] }
                allow_explicit: { $ref: '#/components/schemas/Bit' }
                avoid: { $ref: '#/components/schemas/LongText' }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [brief]
                        properties: { brief: { $ref: '#/components/schemas/Brief' } }
        default: { $ref: '#/components/responses/Refused' }
  /creative/location_zone/{zoneId}/website:
    get:
      tags: [assumed]
      summary: A zone's website settings
      description: Needs option 27.
      parameters: [{ name: zoneId, in: path, required: true, schema: { type: integer } }]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [website]
                        properties: { website: { $ref: '#/components/schemas/Website' } }
        default: { $ref: '#/components/responses/Refused' }
    put:
      tags: [assumed]
      summary: Save a zone's website settings
      description: Needs option 27. A field that is left out is emptied.
      security: [{ bearer: [], csrf: [] }]
      parameters: [{ name: zoneId, in: path, required: true, schema: { type: integer } }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [url, music_source, player_position, enabled]
              properties:
                url:
                  $ref: '#/components/schemas/Text'
                  description: http or https; empty until first saved
                music_source:
                  enum: [zone, custom]
                  description: The zone's own music, or what music_notes describes
                music_notes: { $ref: '#/components/schemas/LongText' }
                player_position: { enum: [bottom_left, bottom_right, bottom_bar] }
                enabled: { $ref: '#/components/schemas/Bit' }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [website]
                        properties: { website: { $ref: '#/components/schemas/Website' } }
        default: { $ref: '#/components/responses/Refused' }
  /support_request:
    post:
      tags: [assumed]
      summary: Write to support
      security: [{ bearer: [], csrf: [] }]
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [subject, message, email]
              properties:
                subject: { $ref: '#/components/schemas/Text' }
                message: { $ref: '#/components/schemas/LongText' }
                email: { $ref: '#/components/schemas/Text' }
                topic: { enum: [player, music, billing, account, other] }
                name: { $ref: '#/components/schemas/Text' }
                phone: { $ref: '#/components/schemas/Text' }
                player_type_id: { type: integer }
                player_foreign_id: { type: integer, description: Goes with player_type_id }
                player_details:
                  $ref: '#/components/schemas/LongText'
                  description: The state of the player, as text
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [support_request]
                        properties:
                          support_request:
                            type: object
                            required: [id, reference]
                            properties: { id: { type: integer }, reference: { type: string } }
        default: { $ref: '#/components/responses/Refused' }
  /location/{locationId}:
    get:
      tags: [assumed]
      summary: One location
      parameters:
        - { name: locationId, in: path, required: true, schema: { type: integer } }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [location]
                        properties: { location: { $ref: '#/components/schemas/Location' } }
        default: { $ref: '#/components/responses/Refused' }
    put:
      tags: [assumed]
      summary: Save a location
      description: Moves a demo sign-up from status 12 to 13. A 422 names the faulty fields.
      security: [{ bearer: [], csrf: [] }]
      parameters:
        - { name: locationId, in: path, required: true, schema: { type: integer } }
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required:
                - name
                - category
                - address_1
                - city
                - postal
                - country
                - phone
                - contact_first_name
                - contact_last_name
                - contact_email
                - contact_role
              properties:
                name:
                  $ref: '#/components/schemas/Text'
                  description: Unique within the account
                category:
                  $ref: '#/components/schemas/Text'
                  description: By name, such as Restaurant
                address_1: { $ref: '#/components/schemas/Text' }
                address_2: { $ref: '#/components/schemas/Text' }
                city: { $ref: '#/components/schemas/Text' }
                state:
                  $ref: '#/components/schemas/Text'
                  description: A two-letter code, required for US and CA
                postal: { $ref: '#/components/schemas/Text' }
                country:
                  $ref: '#/components/schemas/TwoLetters'
                  description: ISO 3166 code
                phone: { $ref: '#/components/schemas/Text', description: At least 7 digits }
                contact_first_name: { $ref: '#/components/schemas/Text' }
                contact_last_name: { $ref: '#/components/schemas/Text' }
                contact_email: { $ref: '#/components/schemas/Text' }
                contact_role:
                  $ref: '#/components/schemas/Text'
                  description: By name, such as GM
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [location]
                        properties: { location: { $ref: '#/components/schemas/Location' } }
        default: { $ref: '#/components/responses/Refused' }
  /location/{locationId}/demo_signup/existing_new:
    post:
      tags: [assumed]
      summary: Say whether the location has a sound system
      description: Moves the sign-up to status 14. Answers 409 when the sign-up is already complete.
      security: [{ bearer: [], csrf: [] }]
      parameters:
        - { name: locationId, in: path, required: true, schema: { type: integer } }
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [sound_system]
              properties:
                sound_system: { enum: [existing, new] }
                notes: { $ref: '#/components/schemas/LongText' }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [demo_signup_status_id]
                        properties: { demo_signup_status_id: { type: integer } }
        default: { $ref: '#/components/responses/Refused' }
  /location/{locationId}/demo_signup/demo:
    post:
      tags: [assumed]
      summary: Ask for a trial
      description: Completes the sign-up, with status 4. Answers 409 when the sign-up is already complete.
      security: [{ bearer: [], csrf: [] }]
      parameters:
        - { name: locationId, in: path, required: true, schema: { type: integer } }
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [start_date]
              properties:
                start_date: { type: string, format: date }
                notes: { $ref: '#/components/schemas/LongText' }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [demo_signup_status_id]
                        properties: { demo_signup_status_id: { type: integer } }
        default: { $ref: '#/components/responses/Refused' }
  /location/{locationId}/demo_signup/skip_demo:
    post:
      tags: [assumed]
      summary: Start without a trial
      description: Completes the sign-up, with status 16. Answers 409 when the sign-up is already complete.
      security: [{ bearer: [], csrf: [] }]
      parameters:
        - { name: locationId, in: path, required: true, schema: { type: integer } }
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              properties: { notes: { $ref: '#/components/schemas/LongText' } }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [demo_signup_status_id]
                        properties: { demo_signup_status_id: { type: integer } }
        default: { $ref: '#/components/responses/Refused' }
  /__mock/:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: The presenter's panel
      security: []
      responses:
        '200': { description: OK, content: { text/html: { schema: { type: string } } } }
  /__mock/panel/{file}:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: A script or style sheet of the panel
      security: []
      parameters: [{ name: file, in: path, required: true, schema: { type: string } }]
      responses:
        '200': { description: OK }
  /__mock/stage:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: What the panel shows, with the first 20 matching players of an account
      security: []
      parameters:
        - { name: email, in: query, schema: { type: string } }
        - { name: search, in: query, schema: { type: string } }
      responses:
        '200': { description: OK, content: { application/json: { schema: { type: object } } } }
    patch:
      tags: [mock-only]
      summary: Set the network's condition, or the brand
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                network: { enum: [normal, slow, patchy, down] }
                brand: { enum: [default, partner] }
      responses:
        '200': { $ref: '#/components/responses/Done' }
  /__mock/reset:
    servers: [{ url: / }]
    post:
      tags: [mock-only]
      summary: Reseed
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                seed: { type: integer }
                company: { type: string }
                locations: { type: integer, maximum: 4993 }
                kind: { enum: [restaurant, hotel, gym, cafe, shop] }
                color: { type: [string, 'null'] }
                selling: { type: boolean }
                fleetSize: { type: integer, maximum: 5000 }
                dialect: { enum: [standard, terse, throttled] }
                autopilot: { enum: ['off', empty, demo] }
                seesAutopilot: { type: boolean }
      responses:
        '200': { $ref: '#/components/responses/Done' }
  /__mock/time:
    servers: [{ url: / }]
    post:
      tags: [mock-only]
      summary: Move the clock on
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [advanceSeconds]
              properties: { advanceSeconds: { type: number } }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [now]
                properties: { now: { type: number } }
  /__mock/time/next-change:
    servers: [{ url: / }]
    post:
      tags: [mock-only]
      summary: Move the clock to the next start or end of a plan
      security: []
      requestBody:
        content:
          application/json:
            schema:
              {
                type: object,
                properties: { email: { type: string, description: Only this account's } },
              }
      responses:
        '200': { description: 'The new time, as `now`' }
        '409': { description: No plan has one }
  /__mock/requests:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: API requests since the reset, oldest first
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: array
                items:
                  type: object
                  required:
                    - method
                    - path
                    - query
                    - body
                    - fields
                    - headers
                    - status
                    - applied
                    - at
                  properties:
                    method: { type: string }
                    path: { type: string }
                    query: { type: object }
                    body: { type: string }
                    fields: { type: object }
                    headers: { type: object }
                    status: { type: [integer, 'null'] }
                    applied: { type: boolean }
                    at: { type: number }
    delete:
      tags: [mock-only]
      summary: Forget the requests
      security: []
      responses:
        '200': { $ref: '#/components/responses/Done' }
  /__mock/faults:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: The faults, with how often each matched and fired
      security: []
      responses:
        '200':
          description: OK
          content: { application/json: { schema: { type: array, items: { type: object } } } }
    post:
      tags: [mock-only]
      summary: Add a fault
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [kind]
              properties:
                kind:
                  enum:
                    - 401
                    - 403
                    - 404
                    - 419
                    - 422
                    - 429
                    - 500
                    - 501
                    - 503
                    - html
                    - empty
                    - truncated
                    - wrong-types
                    - drop
                    - hang
                    - delay
                    - reply
                method: { type: string }
                path: { type: string }
                tag: { enum: [spec, assumed] }
                times: { type: integer }
                skip: { type: integer }
                every: { type: integer }
                delayMs: { type: integer }
                retryAfter: { type: integer }
                status: { type: integer }
                body: {}
                afterApplying: { type: boolean }
      responses:
        '200': { $ref: '#/components/responses/Done' }
    delete:
      tags: [mock-only]
      summary: Remove every fault
      security: []
      responses:
        '200': { $ref: '#/components/responses/Done' }
  /__mock/players:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: The true state of an account's players
      security: []
      parameters: [{ name: email, in: query, required: false, schema: { type: string } }]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: array
                items:
                  allOf:
                    - { $ref: '#/components/schemas/Player' }
                    - type: object
                      required: [online, ignoresCommands]
                      properties:
                        online: { type: boolean }
                        ignoresCommands: { type: boolean }
  /__mock/stores:
    servers: [{ url: / }]
    post:
      tags: [mock-only]
      summary: Open a new store, with a player in each room
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                email: { type: string }
                name: { type: string }
                rooms: { type: array, items: { type: string } }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [locationId, storeNumber, name, players]
                properties:
                  locationId: { type: integer }
                  storeNumber: { type: string }
                  name: { type: string }
                  players: { type: array, items: { type: string } }
  /__mock/players/{playerTypeId}/{foreignId}:
    servers: [{ url: / }]
    patch:
      tags: [mock-only]
      summary: Change a player at once
      security: []
      parameters:
        - { name: playerTypeId, in: path, required: true, schema: { type: integer } }
        - { name: foreignId, in: path, required: true, schema: { type: integer } }
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                online: { type: boolean }
                offlineForSeconds: { type: number }
                ignoresCommands: { type: boolean }
                isShutdown: { type: boolean }
                volume: { type: number }
                muted: { type: boolean }
                canSkip: { type: boolean }
                canVote: { type: boolean }
                canShuffle: { type: boolean }
                model: { type: [string, 'null'] }
                demoSignupStatusId: { type: [integer, 'null'] }
                locationName: { type: string }
                zoneName: { type: string }
                nextTrack: { type: boolean }
                track:
                  oneOf:
                    - type: object
                      properties:
                        title: { type: string }
                        artist: { type: string }
                        album: { type: string }
                        recordLabel: { type: string }
                        cover: { type: [string, 'null'] }
                        duration: { type: integer }
                    - { type: 'null' }
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                allOf:
                  - { $ref: '#/components/schemas/Player' }
                  - type: object
                    required: [online, ignoresCommands]
                    properties:
                      online: { type: boolean }
                      ignoresCommands: { type: boolean }
  /__mock/sessions/expire:
    servers: [{ url: / }]
    post:
      tags: [mock-only]
      summary: End every session and CSRF token
      security: []
      responses:
        '200': { $ref: '#/components/responses/Done' }
  /__mock/version:
    servers: [{ url: / }]
    post:
      tags: [mock-only]
      summary: Publish a version
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [version]
              properties: { version: { type: string } }
      responses:
        '200': { $ref: '#/components/responses/Done' }
  /config.json:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: The demo's configuration
      security: []
      responses:
        '200': { description: OK, content: { application/json: { schema: { type: object } } } }
  /__mock/config:
    servers: [{ url: / }]
    patch:
      tags: [mock-only]
      summary: Deep-merge into the configuration
      security: []
      requestBody:
        content: { application/json: { schema: { type: object, properties: {} } } }
      responses:
        '200': { description: OK, content: { application/json: { schema: { type: object } } } }
  /__mock/inbox:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: What was sent and received
      security: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [emails, letters, payments, activations, supportRequests]
                properties:
                  letters:
                    description: Autopilot's mail, of which the last 100 are kept
                    type: array
                    items:
                      type: object
                      required: [id, to, subject, text, sentAt]
                      properties:
                        id: { type: string }
                        to: { type: string }
                        subject: { type: string }
                        text: { type: string }
                        sentAt: { type: string, format: date-time }
                  emails:
                    type: array
                    items:
                      type: object
                      required: [to, subject, link, token, used, sentAt]
                      properties:
                        to: { type: string }
                        subject: { type: string }
                        link: { type: string }
                        token: { type: string }
                        used: { type: boolean }
                        sentAt: { type: string, format: date-time }
                  payments: { type: array, items: { $ref: '#/components/schemas/Received' } }
                  activations:
                    type: array
                    items: { $ref: '#/components/schemas/Received' }
                  supportRequests:
                    type: array
                    items: { $ref: '#/components/schemas/Received' }
  /__mock/inbox/{id}:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: The HTML part of one of Autopilot's mails
      security: []
      parameters: [{ name: id, in: path, required: true, schema: { type: string } }]
      responses:
        '200': { description: OK, content: { text/html: { schema: { type: string } } } }
  /__mock/db:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: json-server's tables; /__mock/db/{table} takes its queries
      security: []
      responses:
        '200': { description: OK, content: { application/json: { schema: { type: object } } } }
  /__mock/tokenizer.js:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: A stand-in for the payment provider's script
      security: []
      responses:
        '200': { description: The file, content: { application/javascript: {} } }
  /__mock/tokens:
    servers: [{ url: / }]
    post:
      tags: [mock-only]
      summary: Register a one-time payment token
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [token]
              properties:
                token: { type: string }
                fate: { enum: [approve, decline, field-errors, time-out] }
      responses:
        '200': { $ref: '#/components/responses/Done' }
  /__mock/playlists/{code}.json:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: A sample playlist's tracks
      security: []
      parameters: [{ name: code, in: path, required: true, schema: { type: string } }]
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: '#/components/schemas/SampleTrack' } }
  /__mock/audio/{code}.wav:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: A synthesised track
      security: []
      parameters: [{ name: code, in: path, required: true, schema: { type: string } }]
      responses:
        '200': { description: The file, content: { audio/wav: {} } }
        '206': { description: The range that was asked for }
  /__mock/audio:
    servers: [{ url: / }]
    patch:
      tags: [mock-only]
      summary: Make the audio host ignore Range, or heed it
      security: []
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [ignoreRange]
              properties: { ignoreRange: { type: boolean } }
      responses:
        '200': { $ref: '#/components/responses/Done' }
  /__mock/covers/{number}.svg:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: Square cover art
      security: []
      parameters: [{ name: number, in: path, required: true, schema: { type: integer } }]
      responses:
        '200': { description: The file, content: { image/svg+xml: {} } }
  /__mock/pictures/{number}.svg:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: A 16:9 picture
      security: []
      parameters: [{ name: number, in: path, required: true, schema: { type: integer } }]
      responses:
        '200': { description: The file, content: { image/svg+xml: {} } }
  /__mock/brands/partner.svg:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: The second brand's mark
      security: []
      responses:
        '200': { description: The file, content: { image/svg+xml: {} } }
  /__mock/brands/prospect.svg:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: The company's initials, where it has a color
      security: []
      responses:
        '200': { description: The file, content: { image/svg+xml: {} } }
  /__mock/files/{name}.pdf:
    servers: [{ url: / }]
    get:
      tags: [mock-only]
      summary: A sample PDF, service-terms or activation-form
      security: []
      parameters: [{ name: name, in: path, required: true, schema: { type: string } }]
      responses:
        '200': { description: The file, content: { application/pdf: {} } }
components:
  securitySchemes:
    bearer: { type: http, scheme: bearer }
    csrf: { type: apiKey, in: header, name: X-CSRF-TOKEN }
  responses:
    Accepted:
      description: Accepted. A player acts on a command a little later, if at all.
      content:
        application/json:
          schema:
            allOf:
              - { $ref: '#/components/schemas/Success' }
              - type: object
                required: [data]
                properties: { data: { type: array, maxItems: 0 } }
    Done:
      description: OK
      content:
        application/json:
          schema: { type: object, required: [ok], properties: { ok: { type: boolean } } }
    Refused:
      description: Nothing was changed. 401 not signed in; 403 not allowed; 404 unknown; 415 not
        form-encoded; 419 bad CSRF token; 422 faulty fields, named in errors; 429 too many requests,
        with Retry-After.
      content:
        application/json:
          schema:
            type: object
            required: [message]
            properties:
              message: { type: string }
              errors:
                type: object
                additionalProperties: { type: array, items: { type: string } }
    PaymentResult:
      description: 'Saved, unless error is set: a spent or expired token comes with a message, and
        rejected details with data.fields.'
      content:
        application/json:
          schema:
            oneOf:
              - allOf:
                  - { $ref: '#/components/schemas/Success' }
                  - type: object
                    required: [data]
                    properties:
                      data:
                        type: object
                        required: [id]
                        properties: { id: { type: integer } }
              - type: object
                required: [code, success, error]
                properties:
                  code: { type: integer }
                  success: { enum: [0] }
                  error: { enum: [1] }
                  message: { type: string }
                  data:
                    type: object
                    required: [fields]
                    properties:
                      fields:
                        type: object
                        additionalProperties: { type: array, items: { type: string } }
    Declined:
      description: The bank declined. The token is spent.
      content:
        application/json:
          schema:
            type: object
            required: [code, success, error, message, data]
            properties:
              code: { type: integer }
              success: { enum: [0] }
              error: { enum: [1] }
              message: { type: string }
              data:
                type: object
                required: [api_response]
                properties:
                  api_response:
                    type: object
                    required: [response]
                    properties:
                      response:
                        type: object
                        required: [response_desc]
                        properties: { response_desc: { type: string } }
  schemas:
    Text: { type: string, maxLength: 255 }
    LongText: { type: string, maxLength: 2000 }
    Bit: { enum: [0, 1] }
    TwoLetters: { type: string, pattern: '^[A-Z]{2}$' }
    Success:
      type: object
      required: [code, success, message]
      properties:
        code: { enum: [200] }
        success: { enum: [1] }
        message: { type: string }
    VoteValue:
      enum: [1, 2, -1, null]
      description: 1 love, 2 leave, -1 or null neutral
    ZoneVote:
      type: object
      required: [vote, voteReasonId, comment]
      properties:
        vote: { $ref: '#/components/schemas/VoteValue' }
        voteReasonId: { type: [integer, 'null'] }
        comment: { type: [string, 'null'] }
    Track:
      type: object
      required: [id, code, title, duration, playingAt, artist, recordLabel, album, votes]
      properties:
        id: { type: integer }
        code: { type: string }
        title: { type: string }
        duration: { type: integer, description: Seconds }
        playingAt: { type: integer, description: Epoch seconds at its start }
        artist: { type: object, required: [name], properties: { name: { type: string } } }
        recordLabel:
          type: object
          required: [name]
          properties: { name: { type: string } }
        album:
          type: object
          required: [name, cover]
          properties: { name: { type: string }, cover: { type: [string, 'null'] } }
        votes: { $ref: '#/components/schemas/ZoneVote' }
    Player:
      type: object
      required:
        - playerId
        - esTitle
        - playerTypeId
        - playerType
        - locationZonePlayerId
        - contactId
        - locationId
        - locationName
        - locationZoneId
        - locationZoneName
        - storeNumber
        - stationCode
        - demoSignupStatusId
        - lastCheckin
        - updatedAt
        - startupDate
        - isShutdown
        - version
        - networkConfig
        - volume
        - clientDidSetMuted
        - canSkip
        - canVote
        - canShuffle
        - currentPlaylistName
        - currentCustomListId
        - currentTrack
      properties:
        playerId: { type: integer }
        esTitle: { type: string }
        playerTypeId: { enum: [1, 2, 3, 4], description: 'Physical, virtual, mobile, WSL' }
        playerType: { type: string }
        locationZonePlayerId: { type: [integer, 'null'] }
        contactId: { type: [integer, 'null'] }
        locationId: { type: integer }
        locationName: { type: string }
        locationZoneId: { type: integer }
        locationZoneName: { type: string }
        storeNumber: { type: string }
        stationCode: { type: string }
        demoSignupStatusId: { type: [integer, 'null'] }
        lastCheckin: { type: integer, description: Epoch seconds }
        updatedAt: { type: string }
        startupDate: { type: string, format: date }
        isShutdown: { type: boolean }
        version: { type: string }
        networkConfig:
          type: object
          required: [model]
          properties: { model: { type: [string, 'null'] } }
        volume: { type: number, description: 'Percent, also while muted' }
        clientDidSetMuted: { type: boolean }
        canSkip: { type: boolean }
        canVote: { type: boolean }
        canShuffle: { type: boolean }
        currentPlaylistName:
          type: string
          description: Daily Playlists, NO_LIST or a mix's name
        currentCustomListId: { type: [integer, 'null'] }
        currentTrack: { oneOf: [{ $ref: '#/components/schemas/Track' }, { type: 'null' }] }
        lastFive:
          type: array
          items: { $ref: '#/components/schemas/Track' }
          description: Newest first
    SampleTrack:
      type: object
      required:
        - title
        - code
        - artist
        - file
        - cover
        - genstamp
        - override_type_id
        - vote_reason_id
        - comment
      properties:
        title: { type: string }
        code: { type: string }
        artist: { type: string }
        file: { type: string }
        cover: { type: [string, 'null'] }
        genstamp: { type: string }
        duration: { type: integer, description: Seconds; an addition of the mock }
        override_type_id: { $ref: '#/components/schemas/VoteValue' }
        vote_reason_id: { type: [integer, 'null'] }
        comment: { type: [string, 'null'] }
    Teaser:
      type: object
      required: [id, title, summary, category, published_at, image_url]
      properties:
        id: { type: integer }
        title: { type: string }
        summary: { type: string }
        category: { type: string }
        published_at: { type: string, format: date-time }
        image_url: { type: string }
    Document:
      type: object
      required: [id, name, description, category, file_name, mime_type, size, updated_at]
      properties:
        id: { type: integer }
        name: { type: string }
        description: { type: string }
        category: { type: string }
        file_name: { type: string }
        mime_type: { type: string }
        size: { type: integer, description: Bytes }
        updated_at: { type: string, format: date-time }
    Brief:
      type: object
      required:
        - location_zone_id
        - updated_at
        - atmosphere
        - audience
        - genres
        - energy_morning
        - energy_afternoon
        - energy_evening
        - allow_explicit
        - avoid
      properties:
        location_zone_id: { type: integer }
        updated_at:
          type: [string, 'null']
          format: date-time
          description: Null until first saved
        atmosphere: { $ref: '#/components/schemas/LongText' }
        audience: { $ref: '#/components/schemas/LongText' }
        genres: { type: array, items: { $ref: '#/components/schemas/Text' } }
        energy_morning: { enum: [low, medium, high] }
        energy_afternoon: { enum: [low, medium, high] }
        energy_evening: { enum: [low, medium, high] }
        allow_explicit: { $ref: '#/components/schemas/Bit' }
        avoid: { $ref: '#/components/schemas/LongText' }
    Website:
      type: object
      required:
        - location_zone_id
        - updated_at
        - url
        - music_source
        - music_notes
        - player_position
        - enabled
      properties:
        location_zone_id: { type: integer }
        updated_at:
          type: [string, 'null']
          format: date-time
          description: Null until first saved
        url:
          $ref: '#/components/schemas/Text'
          description: http or https; empty until first saved
        music_source:
          enum: [zone, custom]
          description: The zone's own music, or what music_notes describes
        music_notes: { $ref: '#/components/schemas/LongText' }
        player_position: { enum: [bottom_left, bottom_right, bottom_bar] }
        enabled: { $ref: '#/components/schemas/Bit' }
    Location:
      type: object
      required:
        - id
        - store_number
        - demo_signup_status_id
        - name
        - category
        - address_1
        - address_2
        - city
        - state
        - postal
        - country
        - phone
        - contact_first_name
        - contact_last_name
        - contact_email
        - contact_role
      properties:
        id: { type: integer }
        store_number: { type: string }
        demo_signup_status_id:
          type: [integer, 'null']
          description: 12, 13 or 14 during a demo sign-up
        name: { $ref: '#/components/schemas/Text', description: Unique within the account }
        category:
          $ref: '#/components/schemas/Text'
          description: By name, such as Restaurant
        address_1: { $ref: '#/components/schemas/Text' }
        address_2: { $ref: '#/components/schemas/Text' }
        city: { $ref: '#/components/schemas/Text' }
        state:
          $ref: '#/components/schemas/Text'
          description: A two-letter code, required for US and CA
        postal: { $ref: '#/components/schemas/Text' }
        country: { $ref: '#/components/schemas/TwoLetters', description: ISO 3166 code }
        phone: { $ref: '#/components/schemas/Text', description: At least 7 digits }
        contact_first_name: { $ref: '#/components/schemas/Text' }
        contact_last_name: { $ref: '#/components/schemas/Text' }
        contact_email: { $ref: '#/components/schemas/Text' }
        contact_role:
          $ref: '#/components/schemas/Text'
          description: By name, such as GM
    Received:
      type: object
      required: [id, receivedAt, from, fields]
      properties:
        id: { type: integer }
        receivedAt: { type: string, format: date-time }
        from: { type: [string, 'null'] }
        fields: { type: object }
