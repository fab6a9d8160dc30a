//! Making pupils, and their sign-in cards.

use match_core::Avatar;
use serde::Serialize;
use utoipa::ToSchema;

use crate::base::problem::{Code, Problem, Result};
use crate::live::hub::Hub;
use crate::platform::db::Db;
use crate::platform::sign_in_codes::{DrawnCode, SignInCodes};
use crate::services::generated_names;
use crate::store::clubs::leadership::Leadership;
use crate::store::clubs::log::ClubAction;
use crate::store::clubs::members::{self, ClubMember};
use crate::store::clubs::pupils::{self, NewPupils};
use crate::store::generated_users::Looks;
use crate::store::site_settings;

#[derive(Serialize, ToSchema)]
pub struct SignInCard {
    user_id: String,
    name: String,
    nickname: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Avatar>, nullable = false)]
    avatar: Option<String>,
    /// For `POST /auth/code`. It is not shown again.
    sign_in_code: String,
}

pub struct ClassList {
    pub names: Vec<String>,
    pub in_chinese: bool,
    pub request_key: Option<[u8; 32]>,
}

pub struct CardIssuer<'a> {
    pub db: &'a Db,
    pub hub: &'a dyn Hub,
    pub codes: &'a SignInCodes,
    pub leadership: &'a Leadership,
}

impl CardIssuer<'_> {
    /// All of them are made, or none. A list that was sent before makes nobody, and since its codes
    /// cannot be read back, its pupils get new ones.
    pub async fn make_pupils(&self, list: ClassList) -> Result<Vec<SignInCard>> {
        if list.request_key.is_none() {
            // Before any time goes into hashing.
            pupils::check_room(self.db, self.leadership.club.id, list.names.len()).await?;
        }
        let rules = site_settings::read(self.db).await?.name_rules();
        let codes = self.codes.draw(list.names.len()).await?;
        // Another list may take one of the nicknames first. Longer ones make that less likely.
        for digits in 2..=generated_names::MOST_DIGITS {
            let looks =
                generated_names::free_looks(self.db, &rules, list.in_chinese, codes.len(), digits);
            match self.store(&list, &looks.await?, &codes).await {
                Err(problem) if problem.code == Code::NicknameTaken => {}
                cards => return cards,
            }
        }
        Err(Problem::unavailable())
    }

    async fn store(
        &self,
        list: &ClassList,
        looks: &[Looks],
        codes: &[DrawnCode],
    ) -> Result<Vec<SignInCard>> {
        let (club, request_key) = (self.leadership.club.id, list.request_key);
        let mut tx = self.leadership.begin(self.db).await?;
        let earlier = pupils::made_earlier(&mut tx, club, request_key).await?;
        if !earlier.is_empty() {
            drop(tx);
            let ids: Vec<String> = earlier.into_iter().map(|pupil| pupil.user_id).collect();
            return self.replace_with(&ids, codes).await;
        }
        let code_hashes: Vec<[u8; 32]> = codes.iter().map(|it| it.hash).collect();
        let new = NewPupils { names: &list.names, looks, code_hashes: &code_hashes, request_key };
        let ids = pupils::insert(&mut tx, club, &new).await?;
        self.leadership.log(ClubAction::AddPupils).with(ids.len()).commit_with(tx).await?;
        Ok(cards(members::named(self.db, club, &ids).await?, codes))
    }

    /// The old cards stop working, and these pupils are signed out everywhere.
    pub async fn replace(&self, pupils: &[String]) -> Result<Vec<SignInCard>> {
        let count = members::named(self.db, self.leadership.club.id, pupils).await?.len();
        self.replace_with(pupils, &self.codes.draw(count).await?).await
    }

    async fn replace_with(&self, ids: &[String], codes: &[DrawnCode]) -> Result<Vec<SignInCard>> {
        let mut tx = self.leadership.begin(self.db).await?;
        let named = members::named(&mut tx, self.leadership.club.id, ids).await?;
        named.iter().try_for_each(ClubMember::check_is_pupil)?;
        let new: Vec<_> = named.iter().zip(codes).map(|(it, code)| (it.id, code.hash)).collect();
        pupils::replace_codes(&mut tx, &new).await?;
        let entry = self.leadership.log(ClubAction::ReplaceCard).to(named.iter().map(|it| it.id));
        entry.commit_with(tx).await?;
        named.iter().for_each(|pupil| self.hub.end_sessions_of(&pupil.user_id, None));
        Ok(cards(named, codes))
    }
}

fn cards(pupils: Vec<ClubMember>, codes: &[DrawnCode]) -> Vec<SignInCard> {
    let card = |(pupil, drawn): (ClubMember, &DrawnCode)| SignInCard {
        user_id: pupil.user_id,
        name: pupil.name.unwrap_or_default(),
        nickname: pupil.nickname,
        avatar: pupil.avatar,
        sign_in_code: drawn.code.clone(),
    };
    pupils.into_iter().zip(codes).map(card).collect()
}
